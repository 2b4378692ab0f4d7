//===- SpecConstants.h - Specialisation constants, in rewriting -*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_SPECCONSTANTS_H
#define LLVM_SPIRV_FIT_SPECCONSTANTS_H

#include "Mapping/Options.h"
#include "libSPIRV/Module.h"

namespace llvm::spirv {

/// Makes plain constants of those that \p Opts gives values.
Expected<spv::Module> setSpecConstants(const spv::Module &SPV,
                                       const Options &Opts);

/// Translates a module to IR and back.
using RoundTrip = function_ref<Expected<spv::Module>(const spv::Module &)>;

/// Runs \p Translate, and gives its result the specialisation constants that IR
/// cannot hold: those that size an array, and those that nothing uses.
Expected<spv::Module> withSpecConstantsKept(const spv::Module &SPV,
                                            RoundTrip Translate);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_SPECCONSTANTS_H
