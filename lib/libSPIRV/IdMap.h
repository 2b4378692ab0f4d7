//===- IdMap.h - A table indexed by id ------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_IDMAP_H
#define LLVM_SPIRV_LIBSPIRV_IDMAP_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/DenseMap.h"

#include <vector>

namespace llvm::spirv::spv {

/// Maps ids to values; an id that was never set has the value T().
///
/// Ids are nearly always dense, so this is a vector. But a small module may
/// use huge ids, and must not make us allocate for all the ids between: those
/// from \p DenseLimit on go to a hash table.
template <typename T> class IdMap {
public:
  explicit IdMap(Id DenseLimit) : DenseLimit(DenseLimit) {}

  /// The reference is valid until the next call.
  T &operator[](Id Key) {
    if (Key >= DenseLimit)
      return Sparse[Key];
    if (Key >= Dense.size())
      Dense.resize(std::min<size_t>(DenseLimit, Key + (Key / 8) + 64));
    return Dense[Key];
  }

  void reserve(size_t Count) {
    Dense.reserve(std::min<size_t>(Count, DenseLimit));
  }

  T lookup(Id Key) const {
    return Key < Dense.size() ? Dense[Key] : Sparse.lookup(Key);
  }

private:
  Id DenseLimit;
  std::vector<T> Dense;
  DenseMap<uint64_t, T> Sparse;
};

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_IDMAP_H
