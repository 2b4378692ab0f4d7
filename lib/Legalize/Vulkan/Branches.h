//===- Branches.h - Leave only plain branches -------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_BRANCHES_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_BRANCHES_H

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::spirv::vulkan {

/// Makes a variable of each phi, and a search of each switch. Edges can then
/// move freely, and no block has more than two.
void removePhisAndSwitches(Function &F);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_BRANCHES_H
