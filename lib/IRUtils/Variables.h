//===- Variables.h - Turns variables into values ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_VARIABLES_H
#define LLVM_SPIRV_IRUTILS_VARIABLES_H

namespace llvm {
class Function;
} // namespace llvm

namespace llvm::spirv {

/// Runs LLVM's SROA on \p F, even if it is not to be optimised.
void splitVariables(Function &F);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_VARIABLES_H
