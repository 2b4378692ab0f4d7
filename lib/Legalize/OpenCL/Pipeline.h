//===- Pipeline.h - The passes for OpenCL -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_OPENCL_PIPELINE_H
#define LLVM_SPIRV_LEGALIZE_OPENCL_PIPELINE_H

#include "Legalize/Legalize.h"
#include "Legalize/Pass.h"

namespace llvm::spirv {

Pipeline openCLPipeline();

// The passes that no other target runs.
extern const PassRow HideLibraryNames;
extern const PassRow LowerImagePointers;
extern const PassRow LowerImplicitArgs;
extern const PassRow OrderStructors;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_OPENCL_PIPELINE_H
