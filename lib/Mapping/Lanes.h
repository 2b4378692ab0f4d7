//===- Lanes.h - Treat scalars and vectors alike --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_LANES_H
#define LLVM_SPIRV_MAPPING_LANES_H

#include "llvm/IR/DerivedTypes.h"

namespace llvm::spirv {

/// Zero for anything but a vector.
inline unsigned lanesOf(const Type *T) {
  const auto *Vector = dyn_cast<FixedVectorType>(T);
  return Vector ? Vector->getNumElements() : 0;
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_LANES_H
