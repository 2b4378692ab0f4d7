//===- Binary.h - The binary form of a module -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_BINARY_H
#define LLVM_SPIRV_LIBSPIRV_BINARY_H

#include "libSPIRV/Module.h"

namespace llvm::spirv::spv {

/// Whether \p Bytes starts with the magic number, in either byte order.
bool isBinary(StringRef Bytes);

/// How much of a module to parse: by default all.
struct Wanted {
  /// The preamble ends with the memory model.
  bool OnlyPreamble = false;
  /// Functions that these entry points do not reach may come out empty.
  ArrayRef<std::string> Kernels;
};

/// Parses a module. The result may point into \p Bytes.
///
/// Afterwards every instruction has the operands that the grammar gives it,
/// every string ends, every id is inside the bound and has at most one
/// definition, and functions consist of whole blocks. Types are not checked.
Expected<Module> parseBinary(StringRef Bytes, const Wanted &Part = {});

/// Writes \p M in the host's byte order.
void encodeBinary(const Module &M, raw_ostream &OS);

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_BINARY_H
