//===- Target.h - Write compute shaders for Vulkan --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_VULKAN_TARGET_H
#define LLVM_SPIRV_WRITER_VULKAN_TARGET_H

#include "Writer/Target.h"

namespace llvm::spirv {

std::unique_ptr<WriterTarget> makeVulkanWriter(ModuleWriter &W);

// Reflection.cpp

/// Writes the notes, and the work-group sizes that they state.
void writeReflection(ModuleWriter &W);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_VULKAN_TARGET_H
