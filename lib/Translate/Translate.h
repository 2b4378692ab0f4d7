//===- Translate.h - Whole translations -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_TRANSLATE_H
#define LLVM_SPIRV_TRANSLATE_TRANSLATE_H

#include "Mapping/Options.h"
#include "libSPIRV/Binary.h"
#include "libSPIRV/Text/Text.h"

#include "llvm/Support/MemoryBufferRef.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace llvm::spirv {

/// What becomes of !tbaa, for which SPIR-V has no form.
enum class TypeTags : bool { Keep, Drop };

/// Parses bitcode or text, and verifies it as below. Text must end in a null
/// character, as that of a MemoryBuffer does.
Expected<std::unique_ptr<Module>>
loadIR(MemoryBufferRef Input, LLVMContext &Context, const Options &Opts,
       size_t *Nesting = nullptr, TypeTags Tags = TypeTags::Keep);

/// Whether \p Bytes starts as bitcode does.
bool isBitcode(StringRef Bytes);

/// Runs LLVM's verifier. Malformed debug information is dropped, with a
/// warning. \p Nesting becomes the depth of the metadata, so that later steps
/// can be run through withStackFor(). Of bitcode that is loaded lazily, it
/// reads what the chosen kernels reach, or else all.
Error verifyIR(Module &M, const Options &Opts, size_t *Nesting = nullptr,
               TypeTags Tags = TypeTags::Keep);

/// Calls \p Print with a stack on which LLVM can print \p M.
Error withStackToPrint(const Module &M, function_ref<Error()> Print);

/// Rewrites verified IR into what the writer takes.
Error legalizeForSPIRV(Module &M, const Options &Opts);

/// Legalises verified IR, and writes it.
Expected<spv::Module> translateToSPIRV(Module &M, const Options &Opts);

/// Likewise, but the result may not fit the policy. It is only to be explained.
Expected<spv::Module> draftSPIRV(Module &M, const Options &Opts);

/// The last step for a module that is made here: reports what the chosen
/// kernels import, and validates it if \p Opts says so.
Error finishSPIRV(const spv::Module &SPV, const Options &Opts);

/// Whether \p Bytes starts as SPIR-V does, in any of its forms.
bool isSPIRV(StringRef Bytes);

/// Parses SPIR-V in any form, and lends it to \p Use. If it is text, a failure
/// of either is given its place there.
Error withSPIRV(MemoryBufferRef Input, const Options &Opts,
                function_ref<Error(const spv::Module &)> Use,
                const spv::Wanted &Part = {});

Expected<std::unique_ptr<Module>> translateToIR(const spv::Module &SPV,
                                                LLVMContext &Context,
                                                const Options &Opts);

/// The same, once the function variants are chosen. \p Chosen becomes the
/// binary that has only those.
Expected<std::unique_ptr<Module>> translateVariantsToIR(const spv::Module &SPV,
                                                        LLVMContext &Context,
                                                        const Options &Opts,
                                                        std::string &Chosen);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_TRANSLATE_H
