//===- Target.h - Reading OpenCL's kernel modules ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_OPENCL_TARGET_H
#define LLVM_SPIRV_READER_OPENCL_TARGET_H

#include "Reader/Target.h"

namespace llvm::spirv {

ReaderFactory makeOpenCLReader;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_OPENCL_TARGET_H
