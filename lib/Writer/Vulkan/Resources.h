//===- Resources.h - Write a shader's variables -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_VULKAN_RESOURCES_H
#define LLVM_SPIRV_WRITER_VULKAN_RESOURCES_H

#include "Mapping/VulkanForms.h"
#include "Writer/FunctionWriter.h"

namespace llvm::spirv::vulkan {

class ResourceWriter {
public:
  explicit ResourceWriter(ModuleWriter &W) : W(W) {}

  /// The operand that starts with \p Variable: a pointer to an element, an
  /// image or a sampled image. What else belongs to it is taken from \p Rest.
  spv::Id use(FunctionWriter &FW, const Value *Variable,
              ArrayRef<const Value *> &Rest);
  /// The type of the texels of \p Image if they are signed integers, or zero.
  spv::Id signedTexelOf(const Value *Image);

private:
  struct Written {
    Resource R;
    /// The variable, or for physical memory the type of a pointer to it.
    spv::Id Ref = 0;
    /// What the variable holds, and what a pointer into it points to.
    spv::Id Held = 0, Element = 0;
    bool IsBlock = false, IsIndexed = false;
  };

  spv::Id pointerTo(spv::StorageClass Class, spv::Id Pointee);
  spv::Id lengthOf(const Resource &R, const ArrayType &T);
  spv::Id handleType(const Resource &R, Type *Texel);
  spv::Id blockOf(const Resource &R, Type *Held);
  Written write(const GlobalVariable &Global);
  Written get(FunctionWriter &FW, const GlobalVariable &Global);

  ModuleWriter &W;
  DenseMap<const GlobalVariable *, Written> Known;
};

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_WRITER_VULKAN_RESOURCES_H
