//===- Target.h - Writing OpenCL's kernel modules ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_OPENCL_TARGET_H
#define LLVM_SPIRV_WRITER_OPENCL_TARGET_H

#include "Writer/Target.h"

namespace llvm::spirv {

std::unique_ptr<WriterTarget> makeOpenCLWriter(ModuleWriter &W);

// Metadata.cpp

void writeModuleMetadata(ModuleWriter &W);
void writeStatedModes(ModuleWriter &W);

// Synchronization.cpp
Val emitSynchronization(FunctionWriter &FW, spv::Op Opcode, Type *T,
                        spv::Words Operands);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_OPENCL_TARGET_H
