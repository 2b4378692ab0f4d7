//===- Renumber.h - Gives address spaces other numbers ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_RENUMBER_H
#define LLVM_SPIRV_BUILTINS_RENUMBER_H

#include <map>

#include "Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// A space that it does not list keeps its number.
using SpaceMap = std::map<unsigned, unsigned>;

inline unsigned lookUp(const SpaceMap &Map, unsigned Space) {
  auto It = Map.find(Space);
  return It == Map.end() ? Space : It->second;
}

/// Refuses what cannot move to another address space, as \p Option asks.
Error checkCanRenumber(const Module &M, StringRef Option);

/// Applies \p Map to the types of \p M and to the names of its builtins, and
/// moves its functions to \p FunctionSpace.
void renumberSpaces(Module &M, const SpaceMap &Map, unsigned FunctionSpace);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_RENUMBER_H
