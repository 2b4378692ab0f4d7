//===- Reach.h - The symbols that some roots use ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_REACH_H
#define LLVM_SPIRV_IRUTILS_REACH_H

#include "llvm/ADT/MapVector.h"

#include <string>

namespace llvm {
class GlobalValue;
class Value;
} // namespace llvm

namespace llvm::spirv {

/// The constants, and so the symbols, that some roots use at any remove.
class Reach {
public:
  /// \p Enter sees each symbol before what it uses is looked at.
  void add(Value *Root, function_ref<void(GlobalValue &)> Enter = nullptr);
  bool has(Value *V) const { return Users.contains(V); }
  /// Nearest first.
  auto all() const { return make_first_range(Users); }
  /// The symbols on a shortest way to \p V, as in "kernel -> f -> malloc".
  std::string chainTo(Value *V) const;

private:
  /// For each, the first that was seen to use it.
  MapVector<Value *, Value *> Users;
};

/// The name of \p Global as its source has it, without parameters.
std::string sourceName(const GlobalValue &Global);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_REACH_H
