//===- Target.h - Reading Vulkan's compute shaders --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_VULKAN_TARGET_H
#define LLVM_SPIRV_READER_VULKAN_TARGET_H

#include "Reader/Target.h"

namespace llvm::spirv {

ReaderFactory makeVulkanReader;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_VULKAN_TARGET_H
