//===- FunctionPointers.h - Addresses of functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_FUNCTIONPOINTERS_H
#define LLVM_SPIRV_READER_EXTENSIONS_FUNCTIONPOINTERS_H

#include "Reader/FunctionReader.h"

namespace llvm::spirv {

/// Whether \p Pointer, an OpTypePointer or an OpTypeUntypedPointerKHR, is the
/// type of a function's address.
bool pointsToCode(const spv::Module &SPV, const spv::Instruction &Pointer);
/// The address space of such types, and of functions other than kernels.
unsigned codeSpace(const Options &Opts);

/// Reads OpConstantFunctionPointerINTEL, whose function comes later.
Constant *readFunctionAddress(ModuleReader &R, const spv::Instruction &I,
                              Type *T);
/// Completes those constants, once the functions are read.
void resolveFunctionAddresses(ModuleReader &R);

Handler readIndirectCall;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_FUNCTIONPOINTERS_H
