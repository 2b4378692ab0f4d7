//===- DebugValues.h - Variables whose values are in parts ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_DEBUGVALUES_H
#define LLVM_SPIRV_LEGALIZE_TYPES_DEBUGVALUES_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

/// Rewrites the debug records of \p F that name values of illegal type. Where
/// the parts cannot describe a variable, it is marked as optimised out.
void lowerDebugValues(ModuleState &State, Function &F,
                      function_ref<Split(Value *)> SplitOf);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_DEBUGVALUES_H
