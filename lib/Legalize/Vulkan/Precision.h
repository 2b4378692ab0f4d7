//===- Precision.h - How far off a result may be ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In IR, a quotient or a square root is correctly rounded unless it is marked
// otherwise. Clang marks those of OpenCL C's floats with !fpmath, except under
// -cl-fp32-correctly-rounded-divide-sqrt.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_PRECISION_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_PRECISION_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::spirv::vulkan {

/// For floats, in ULP. See "Relative Error as ULPs" in the OpenCL C
/// specification.
constexpr float DivisionError = 2.5, SquareRootError = 3;

/// Whether \p I gives floats, which may not be off by as much as \p Error.
bool needsLessError(const Instruction &I, float Error);

/// Whether the divisions and square roots of \p F have OpenCL's bounds even
/// where they do not say so.
bool impliesDefaultErrors(const Function &F);

/// Gives OpenCL's bounds to the divisions and square roots that state none.
void allowDefaultErrors(Function &F);

/// A division with OpenCL's bound.
Value *emitQuotient(IRBuilderBase &B, Value *Left, Value *Right);

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_PRECISION_H
