//===- Translate.h - Translate through memory buffers ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every failure is a TranslationError, except that LLVM ends the process if
// memory runs out. Threads with separate contexts may translate at once.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVMSPIRVLIB_TRANSLATE_H
#define LLVM_SPIRV_LLVMSPIRVLIB_TRANSLATE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/MemoryBuffer.h"

#include "Error.h"
#include "LLVMSPIRVOpts.h"

#include <memory>

namespace SPIRV {

/// Translates \p M to a SPIR-V binary. \p M is changed on the way, and after a
/// failure is fit only to be destroyed.
LLVM_SPIRV_EXPORT llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
toSpirv(llvm::Module &M, const TranslatorOpts &Opts = {},
        const WarningHandler &Warn = {});

/// Translates a SPIR-V binary, assembly or .spt text to verified IR. The module
/// does not refer to \p Input.
LLVM_SPIRV_EXPORT llvm::Expected<std::unique_ptr<llvm::Module>>
fromSpirv(llvm::MemoryBufferRef Input, llvm::LLVMContext &Context,
          const TranslatorOpts &Opts = {}, const WarningHandler &Warn = {});

/// Links bitcode, textual IR and SPIR-V in any form into one module, for
/// toSpirv() with the same options. Messages name an input by its identifier.
LLVM_SPIRV_EXPORT llvm::Expected<std::unique_ptr<llvm::Module>>
linkModules(llvm::ArrayRef<llvm::MemoryBufferRef> Inputs,
            llvm::LLVMContext &Context, const TranslatorOpts &Opts = {},
            const WarningHandler &Warn = {});

} // namespace SPIRV

#endif // LLVM_SPIRV_LLVMSPIRVLIB_TRANSLATE_H
