//===- Extents.h - Hold IR to the limits ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM recurses over types and constants without a bound, and
// in places visits a shared part once for each way to reach it. So IR is
// measured before LLVM gets to walk it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_EXTENTS_H
#define LLVM_SPIRV_IRUTILS_EXTENTS_H

#include "Support/Error.h"

#include "llvm/ADT/DenseMap.h"

namespace llvm {
class Constant;
class DataLayout;
class Module;
class Type;
} // namespace llvm

namespace llvm::spirv {

struct Extent {
  /// One for a scalar.
  unsigned Nesting = 1;
  /// The types or constants that it takes to spell this one out.
  uint64_t Parts = 1;
};

/// Measures types and constants, each once. One that is over a limit is
/// reported, and has no extent.
class Extents {
public:
  Extents(const DataLayout &Layout, Diagnostics &Diags)
      : Layout(Layout), Diags(Diags) {}

  std::optional<Extent> of(Type *T) { return measure(T, 1); }
  /// Leaves the limit on parts to the caller: only some walks need it.
  std::optional<Extent> of(const Constant *C) { return measure(C, 1); }

private:
  std::optional<Extent> measure(Type *T, unsigned Depth);
  std::optional<Extent> measure(const Constant *C, unsigned Depth);
  std::nullopt_t overLimit(StringRef Subject, uint64_t Limit, StringRef Unit);
  bool fitsInMemory(Type *T) const;

  const DataLayout &Layout;
  Diagnostics &Diags;
  DenseMap<const void *, Extent> Known;
};

/// Measures every type and constant of a module, which need not be valid.
Error checkExtents(const Module &M);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_EXTENTS_H
