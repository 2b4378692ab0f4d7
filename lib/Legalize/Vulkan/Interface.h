//===- Interface.h - What the host must bind and push -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_INTERFACE_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_INTERFACE_H

#include "Legalize/Vulkan/Data.h"
#include "Legalize/Vulkan/Emit.h"

namespace llvm::spirv::vulkan {

/// Every device has so many bytes of push constants.
constexpr unsigned PushConstantBytes = 128;

/// What the kernels of a module share.
struct ModuleInterface {
  explicit ModuleInterface(Module &M) : M(M) {}

  Module &M;
  /// The pointer arguments that cannot be descriptors.
  SmallPtrSet<const Value *, 8> NeedAddress;
  /// By the kind of note: the offset of a push constant, or the first SpecId.
  SmallDenseMap<spv::Word, unsigned> Places;
  /// Where the kernels' own push constants start.
  unsigned PushEnd = 0;
  unsigned NextSpecId = 0;
  unsigned ArgumentSet = 0;

  /// Lists a note whose operands are \p First, \p Numbers and \p Last.
  MDNode *note(spv::Reflection Kind, ArrayRef<unsigned> Numbers,
               Metadata *First = nullptr, Metadata *Last = nullptr) const;
};

/// The three numbers of metadata such as reqd_work_group_size, if it is there.
std::optional<std::array<unsigned, 3>> statedSize(const Function &Kernel,
                                                  StringRef Name);

// Arguments.cpp

/// Replaces \p Kernel by one without parameters, and lists its notes.
Error bindArguments(Function &Kernel, ModuleInterface &Shared);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_INTERFACE_H
