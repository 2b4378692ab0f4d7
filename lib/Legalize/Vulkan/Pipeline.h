//===- Pipeline.h - The passes on the way to Vulkan -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_PIPELINE_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_PIPELINE_H

#include "Legalize/Legalize.h"
#include "Legalize/Pass.h"

namespace llvm::spirv {

Pipeline vulkanPipeline();

namespace vulkan {

extern const PassRow DispatchGeneric;
extern const PassRow Inline;
extern const PassRow InlineAgain;
extern const PassRow Interface;
extern const PassRow Isolate;
extern const PassRow Library;
extern const PassRow Memory;
extern const PassRow Narrow;
extern const PassRow SeparateBuffers;
extern const PassRow Structure;

/// Marks an argument by value that the kernel has made its own copy of.
inline constexpr StringLiteral IsCopied = "vulkan-copied";

/// Erases all that no kernel reaches.
Error keepWhatKernelsReach(Module &M);

} // namespace vulkan
} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_PIPELINE_H
