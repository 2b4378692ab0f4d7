//===- Encoder.cpp - Write the binary form --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Binary.h"

#include "llvm/Support/raw_ostream.h"

namespace llvm::spirv::spv {

void encodeBinary(const Module &M, raw_ostream &OS) {
  OS.reserveExtraSpace(M.wordCount() * sizeof(Word));
  constexpr size_t ChunkSize = 1 << 12;
  Words Chunk(MagicNumber, M.SPIRVVersion, M.Generator, M.Bound, 0);
  auto Flush = [&] {
    OS.write(reinterpret_cast<const char *>(Chunk.data()),
             Chunk.size_in_bytes());
    Chunk.clear();
  };
  for (ArrayRef<Instruction> List : M.sections()) {
    for (const Instruction &I : List) {
      Chunk << (I.wordCount() << 16 | word(I.Opcode));
      if (I.Type)
        Chunk << I.Type;
      if (I.Result)
        Chunk << I.Result;
      Chunk << I.operands();
      if (Chunk.size() >= ChunkSize)
        Flush();
    }
  }
  Flush();
}

} // namespace llvm::spirv::spv
