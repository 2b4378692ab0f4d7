//===- Encoder.cpp - Write the binary form --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Binary.h"

#include "llvm/Support/raw_ostream.h"

namespace llvm::spirv::spv {

void encodeBinary(const Module &M, raw_ostream &OS) {
  constexpr size_t ChunkSize = 1 << 14;
  Words Chunk(MagicNumber, M.SPIRVVersion, M.Generator, M.Bound, 0);
  auto Flush = [&] {
    OS.write(reinterpret_cast<const char *>(Chunk.data()),
             Chunk.size_in_bytes());
    Chunk.clear();
  };

  for (unsigned S = 0; S != NumSections; ++S) {
    for (const Instruction &I : M.section(static_cast<Section>(S))) {
      const Entry &Info = infoOf(I.Opcode);
      Word Count = 1 + Info.HasType + Info.HasResult + I.Size;
      Chunk << (Count << 16 | word(I.Opcode));
      if (Info.HasType)
        Chunk << I.Type;
      if (Info.HasResult)
        Chunk << I.Result;
      Chunk << I.operands();
      if (Chunk.size() >= ChunkSize)
        Flush();
    }
  }
  Flush();
}

} // namespace llvm::spirv::spv
