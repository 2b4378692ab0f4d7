//===- Check.h - Whether a module fits, and why not -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_CHECK_H
#define LLVM_SPIRV_FIT_CHECK_H

#include "Mapping/Options.h"
#include "libSPIRV/Module.h"
#include "libSPIRV/Need.h"

namespace llvm::spirv {

/// Fails unless \p Allowed has all that \p SPV declares, and \p SPV keeps the
/// rules of the environment. One error names all that is missing, and the
/// functions that need it.
Error checkFit(const spv::Module &SPV, const spv::Policy &Allowed);

/// Likewise for a module that the writer has made, which found \p Lacked. The
/// place of the error is in the IR.
Error checkWritten(const spv::Module &SPV, const spv::Policy &Allowed,
                   spv::Shortfall Lacked);

/// Warns of each symbol that \p SPV imports.
void warnOfImports(const spv::Module &SPV, const Options &Opts);

/// Lists all that a consumer may lack, with what needs it, and the imports.
void explain(const spv::Module &SPV, const spv::Policy &Allowed,
             raw_ostream &OS);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_CHECK_H
