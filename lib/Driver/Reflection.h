//===- Reflection.h - Print a Vulkan module's interface ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_REFLECTION_H
#define LLVM_SPIRV_DRIVER_REFLECTION_H

#include "libSPIRV/Module.h"

namespace llvm::spirv {

/// Prints the NonSemantic.ClspvReflection of \p SPV as JSON, in the form that
/// docs/vulkan.md describes.
Error printReflection(const spv::Module &SPV, raw_ostream &OS);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_REFLECTION_H
