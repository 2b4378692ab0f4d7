//===- C.h - The C interface ----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm-spirv as a function, from bytes to bytes. It needs no header of LLVM,
// returns every failure, and may be called from many threads at once. LLVM can
// still end the process: if memory runs out, or on malformed bitcode or IR.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_C_H
#define LLVM_SPIRV_LLVMSPIRVLIB_C_H

#include "Export.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The outcome of one translation.
typedef struct LLVMSPIRVOpaqueResult *LLVMSPIRVResultRef;

/// Does to \p Input what llvm-spirv does with these arguments, which may be any
/// that name no input or output file. The result is never null, and must be
/// disposed of.
LLVM_SPIRV_EXPORT LLVMSPIRVResultRef
LLVMSPIRVTranslate(const void *Input, size_t InputSize,
                   const char *const *Arguments, size_t NumArguments);

/// Likewise for several inputs, which are linked. Messages call them
/// "<input 1>" and so on.
LLVM_SPIRV_EXPORT LLVMSPIRVResultRef LLVMSPIRVLink(const void *const *Inputs,
                                                   const size_t *InputSizes,
                                                   size_t NumInputs,
                                                   const char *const *Arguments,
                                                   size_t NumArguments);

/// Zero for success, or the status that llvm-spirv would exit with.
LLVM_SPIRV_EXPORT int LLVMSPIRVGetStatus(LLVMSPIRVResultRef Result);

/// The output, which is empty after a failure. It belongs to \p Result, is
/// aligned for 32-bit words, and is followed by a null character.
LLVM_SPIRV_EXPORT const void *LLVMSPIRVGetOutput(LLVMSPIRVResultRef Result);

/// The size of the output in bytes, without that null character.
LLVM_SPIRV_EXPORT size_t LLVMSPIRVGetOutputSize(LLVMSPIRVResultRef Result);

/// The warnings and the error, if any, as lines that belong to \p Result.
LLVM_SPIRV_EXPORT const char *LLVMSPIRVGetMessages(LLVMSPIRVResultRef Result);

/// Frees \p Result, which may be null.
LLVM_SPIRV_EXPORT void LLVMSPIRVDisposeResult(LLVMSPIRVResultRef Result);

#ifdef __cplusplus
}
#endif

#endif // LLVM_SPIRV_LLVMSPIRVLIB_C_H
