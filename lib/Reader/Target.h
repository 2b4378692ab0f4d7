//===- Target.h - What depends on the kind of module ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_TARGET_H
#define LLVM_SPIRV_READER_TARGET_H

#include "libSPIRV/Grammar.h"

#include <optional>

namespace llvm {
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;
class Operands;
struct ModuleReader;

/// The parts of reading that differ between client APIs. Each has its folder.
struct ReaderTarget {
  /// Refuses a module of another kind, and sets the triple and the data layout.
  void (*Begin)(ModuleReader &R);
  /// Nothing for a storage class that such modules lack.
  std::optional<unsigned> (*AddressSpaceOf)(spv::StorageClass Class);
  /// Reads an OpExtInst that is not debug information.
  Value *(*ReadExtInst)(FunctionReader &FR, Operands &Ops);
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_TARGET_H
