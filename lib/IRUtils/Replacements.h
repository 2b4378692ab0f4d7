//===- Replacements.h - Replace many symbols at once ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM builds a constant anew for each member that changes. So replacing the
// symbols in a table one by one takes time that is quadratic in its length.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_REPLACEMENTS_H
#define LLVM_SPIRV_IRUTILS_REPLACEMENTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Constant;
class GlobalValue;
} // namespace llvm

namespace llvm::spirv {

/// A constant, and one of the same type to take its place.
using Replacement = std::pair<Constant *, Constant *>;

/// Makes the replacements in all arrays, structs and vectors. Other uses stay.
void replaceInAggregates(ArrayRef<Replacement> Pairs);

class SymbolReplacer {
public:
  /// Instructions use \p New from now on. \p Old loses its definition.
  void add(GlobalValue &Old, Constant *New);
  /// Replaces the other uses, and erases the old symbols. This changes
  /// constants, so none may be remembered past it.
  void finish();

private:
  SmallVector<Replacement> Pairs;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_REPLACEMENTS_H
