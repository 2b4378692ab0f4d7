//===- BuiltinAddresses.h - Loads from builtin variables ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A builtin variable is a global on one side of a translation, and a function
// or an Input variable on the other. No pointer into it can cross over, so
// both directions translate each load by the components that it reads.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_BUILTINADDRESSES_H
#define LLVM_SPIRV_MAPPING_BUILTINADDRESSES_H

#include "llvm/ADT/SmallVector.h"

#include <optional>

namespace llvm {
class GlobalVariable;
class LoadInst;
class Type;
class Value;
} // namespace llvm

namespace llvm::spirv {

/// \p Variable, and the casts and offsets of it, each after its operand.
SmallVector<const Value *> addressesInto(const GlobalVariable &Variable);

/// The type of \p Variable as SPIR-V has it: a struct or an array of equal
/// integers is a vector.
Type *builtinTypeOf(const GlobalVariable &Variable);

struct ComponentLoad {
  const GlobalVariable *Variable;
  /// The variable's type, as a scalar or a vector.
  Type *Whole;
  /// The first lane that is read, unless that is known only at run time.
  unsigned First = 0;
  Value *Index = nullptr;
  /// The lanes that are read, as a scalar or a vector. It may run past the
  /// variable's end. The load has its bits, or for a scalar its low bits.
  Type *Lanes = nullptr;

  /// \p Load reads through one of the addresses above. Nothing unless it reads
  /// whole lanes, or the low bits of one.
  static std::optional<ComponentLoad> of(const LoadInst &Load);
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_BUILTINADDRESSES_H
