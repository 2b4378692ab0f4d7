//===- RawModule.h - Modules spelled out word by word ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_RAWMODULE_H
#define LLVM_SPIRV_LIBSPIRV_RAWMODULE_H

#include "libSPIRV/Binary.h"

#include "gmock/gmock.h"

namespace llvm::spirv::spv {

/// A binary made without the encoder, so that it can be anything.
struct RawModule {
  Words Data{MagicNumber, Version::V1_0, /*Generator=*/0, /*Bound=*/100, 0};

  /// The least that the parser takes.
  static RawModule minimal() {
    return RawModule().add(Op::MemoryModel,
                           {AddressingModel::Physical64, MemoryModel::OpenCL});
  }

  /// \p Operands include the result type and id.
  RawModule &add(Op Opcode, const Words &Operands = {}) {
    Data << ((Operands.size() + 1) << 16 | word(Opcode))
         << ArrayRef<Word>(Operands);
    return *this;
  }

  StringRef bytes() const {
    return {reinterpret_cast<const char *>(Data.data()), Data.size_in_bytes()};
  }

  /// The result points into this object.
  Module parse() const {
    Expected<Module> M = parseBinary(bytes());
    if (M)
      return std::move(*M);
    ADD_FAILURE() << toString(M.takeError());
    return Module();
  }

  /// What the parser objects to; empty if nothing.
  std::string fault() const {
    return toString(parseBinary(bytes()).takeError());
  }
};

inline std::string encode(const Module &M) {
  std::string Bytes;
  raw_string_ostream OS(Bytes);
  encodeBinary(M, OS);
  return Bytes;
}

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_RAWMODULE_H
