//===- ElementWise.h - Operations that treat each lane on its own ---------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_ELEMENTWISE_H
#define LLVM_SPIRV_LEGALIZE_TYPES_ELEMENTWISE_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

/// Lowers an operator, a comparison, a select, a getelementptr, a cast other
/// than bitcast, or a call that isElementWiseCall() accepts, piece by piece.
Parts lowerElementWise(Emitter &B, Instruction &I, ArrayRef<Split> Operands);

/// Whether \p Call is of an intrinsic or an OpenCL.std instruction that does
/// the same to shorter vectors, and has no lanes of illegal width.
bool isElementWiseCall(TypeLegality &Rules, const CallInst &Call);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_ELEMENTWISE_H
