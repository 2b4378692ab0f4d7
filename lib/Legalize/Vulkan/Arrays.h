//===- Arrays.h - Give private and local memory its arrays ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_ARRAYS_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_ARRAYS_H

#include "Legalize/Vulkan/Access.h"
#include "Legalize/Vulkan/Origins.h"

#include "llvm/Support/Error.h"

namespace llvm::spirv::vulkan {

/// Puts the roots of \p Class into one array, which has the type that they are
/// accessed as or else holds words. \p B is at the start of the function. \p
/// Offsets gets the offset of each root.
Error allocateArray(IRBuilderBase &B, const PointerClass &Class, Storage &Into,
                    DenseMap<const Value *, Value *> &Offsets);

/// The largest number of bytes that the offsets of \p Class can count in, up to
/// the size of what is accessed.
uint64_t unitFor(const PointerClass &Class);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_ARRAYS_H
