//===- Rewrite.h - From SPIR-V to SPIR-V ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each step gives nothing if it leaves the module as it is.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_REWRITE_H
#define LLVM_SPIRV_TRANSLATE_REWRITE_H

#include "Mapping/Options.h"
#include "libSPIRV/Module.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace llvm::spirv {

/// Sets the specialisation constants that \p Opts names, keeps only its
/// kernels, and strips debug information if it says so.
Expected<std::optional<spv::Module>> chooseParts(const spv::Module &SPV,
                                                 const Options &Opts);

/// The options with which a round trip keeps all that \p SPV carries.
Options optionsToCarry(const spv::Module &SPV, const Options &Given);

/// Makes \p SPV fit the policy, or fails with all that it lacks. Where leaving
/// out hints is not enough, the module is read and written anew.
Expected<std::optional<spv::Module>>
fitSPIRV(const spv::Module &SPV, LLVMContext &Context, const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_REWRITE_H
