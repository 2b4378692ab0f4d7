//===- FunctionRewriter.h - Rewriting the body of a function --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_FUNCTIONREWRITER_H
#define LLVM_SPIRV_LEGALIZE_TYPES_FUNCTIONREWRITER_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

/// Rewrites the body of \p F, which came from \p Old if the signature had to
/// change. After a failure, the body is a lone unreachable.
void rewriteBody(ModuleState &State, Function &F, Function &Old);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_FUNCTIONREWRITER_H
