//===- LLVMSPIRVOpts.h - For builds in LLVM's tree ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Projects that build the translator in LLVM's tree look for this file here. It
// is not installed.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVOPTS_H
#define LLVM_SPIRV_LLVMSPIRVOPTS_H

#include "LLVMSPIRVLib/LLVMSPIRVOpts.h"

#endif // LLVM_SPIRV_LLVMSPIRVOPTS_H
