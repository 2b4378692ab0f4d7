//===- MemoryOperands.h - How memory is accessed ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_MEMORYOPERANDS_H
#define LLVM_SPIRV_READER_MEMORYOPERANDS_H

#include "libSPIRV/Grammar.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Alignment.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;
class Operands;
struct ModuleReader;

/// The optional operands of a load, a store or one side of a copy.
struct MemoryOperands {
  MemoryOperands() = default;
  MemoryOperands(FunctionReader &FR, Operands &Ops);

  /// In IR, only a volatile access is sure to reach memory.
  bool isVolatile() const {
    return Scope || spv::hasBit(Mask, spv::MemoryAccess::Volatile);
  }

  /// Attaches the hints to \p I, and returns it.
  Instruction *annotate(ModuleReader &R, Instruction *I) const;

  spv::Word Mask = 0;
  MaybeAlign Alignment;
  /// Where the memory is made available or visible; zero if it is not.
  spv::Id Scope = 0;
  /// The other bits that have a parameter.
  SmallVector<std::pair<spv::MemoryAccess, spv::Word>, 2> Parameters;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_MEMORYOPERANDS_H
