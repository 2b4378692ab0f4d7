//===- Lower.h - Fits a module by changing little of it ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_LOWER_H
#define LLVM_SPIRV_FIT_LOWER_H

#include "Mapping/Options.h"
#include "libSPIRV/Module.h"

namespace llvm::spirv {

/// Leaves out the hints that \p Allowed lacks. What else it lacks stays.
spv::Module dropHints(const spv::Module &SPV, const spv::Policy &Allowed);

/// Leaves out the sets of debug and non-semantic instructions that the policy
/// lacks, with a warning. Nothing if there are none.
std::optional<spv::Module> dropInformation(const spv::Module &SPV,
                                           const Options &Opts);

/// Gives \p Edited, which was made from \p Original, the version, the
/// capabilities and the extensions that it now needs, preferring what \p
/// Allowed has. One that no instruction is known to need stays, if it is
/// allowed, and \p Consumer takes it too.
spv::Module declareAnew(const spv::Module &Edited, const spv::Module &Original,
                        const spv::Policy &Allowed,
                        const spv::Policy *Consumer = nullptr);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_LOWER_H
