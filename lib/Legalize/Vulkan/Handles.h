//===- Handles.h - Images and samplers as descriptors -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_HANDLES_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_HANDLES_H

#include "Legalize/Vulkan/Emit.h"
#include "Mapping/OpaqueTypes.h"

namespace llvm::spirv::vulkan {

/// The opaque type of \p V, if it is such an argument of a kernel. In old IR
/// only metadata tells.
TargetExtType *handleTypeOf(const Value *V);

/// Whether \p I has a sampler as its second operand: an argument of the kernel,
/// or the bits of a literal.
inline bool takesSampler(const Value *I) {
  return opcodeOf(I) == spv::Op::ImageSampleExplicitLod;
}

/// Whether only normalised coordinates can sample \p Image.
inline bool needsNormalised(const ImageType &Image) {
  return Image.Arrayed || Image.Dimension == spv::Dim::Dim3D;
}
/// Whether the kernel samples such an image with \p Sampler.
bool mustBeNormalised(const Argument &Sampler);

/// Makes the instructions that use \p Handle use variables with the set, the
/// binding and the flags of \p Where, one for each type of texel. Returns the
/// kind of note that describes it.
spv::Reflection bindHandle(Argument &Handle, Resource Where);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_HANDLES_H
