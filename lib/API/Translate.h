//===- Translate.h - Whole translations -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_API_TRANSLATE_H
#define LLVM_SPIRV_API_TRANSLATE_H

#include "Mapping/Options.h"

#include "llvm/Support/MemoryBufferRef.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Parses bitcode or text, and verifies it as below. Text must end in a null
/// character, as that of a MemoryBuffer does.
Expected<std::unique_ptr<Module>>
loadIR(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts);

/// Runs LLVM's verifier. Malformed debug information is dropped, with a
/// warning.
Error verifyIR(Module &M, const Options &Opts);

/// Rewrites verified IR into what the writer takes.
Error legalizeForSPIRV(Module &M, const Options &Opts);

/// Legalises verified IR, and writes it as a binary. After a failure nothing
/// has been written.
Error translateToSPIRV(Module &M, const Options &Opts, raw_ostream &OS);

Expected<std::unique_ptr<Module>>
translateToIR(StringRef Binary, LLVMContext &Context, const Options &Opts);

/// Prints the listing of --spec-const-info.
Error printSpecConstants(StringRef Binary, raw_ostream &OS);

/// Writes the module that is left when \p Opts has chosen among the function
/// variants of \p Binary.
Error writeChosenVariants(StringRef Binary, const Options &Opts,
                          raw_ostream &OS);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_API_TRANSLATE_H
