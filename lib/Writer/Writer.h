//===- Writer.h - From LLVM IR to SPIR-V ----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_WRITER_H
#define LLVM_SPIRV_WRITER_WRITER_H

#include "Mapping/Options.h"
#include "libSPIRV/Module.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// \p Opts, held to the version of SPIR-V that the triple of \p M names.
Options optionsForTarget(const Module &M, Options Opts);

/// Refuses IR for another target, and gives \p M the standard data layout if
/// it has none, or one whose pointers are not the triple's.
Error prepareTarget(Module &M, const Options &Opts);

/// Translates IR that has been verified, prepared and legalised.
Expected<spv::Module> writeModule(const Module &M, const Options &Opts);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_WRITER_H
