//===- LLVMSPIRVExtensions.inc - For builds in LLVM's tree ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Projects that build the translator in LLVM's tree look for this file here. It
// is not installed.
//
//===----------------------------------------------------------------------===//

#include "LLVMSPIRVLib/LLVMSPIRVExtensions.inc"
