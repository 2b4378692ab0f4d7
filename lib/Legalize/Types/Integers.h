//===- Integers.h - Operations on integers of any width -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An integer of illegal width lives in one or more limbs, and the bits of the
// top limb that are not its own are always zero. So unsigned operations can use
// the limbs as they are, signed ones first extend the sign, and any that may
// disturb those bits clears them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_INTEGERS_H
#define LLVM_SPIRV_LEGALIZE_TYPES_INTEGERS_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

/// Lowers one piece of a binary operator, icmp, cast or freeze that involves
/// i1 or an illegal width. Each operand is a piece of the original's.
Parts lowerIntegerOperation(Emitter &B, Instruction &I, const Partition &Result,
                            ArrayRef<Split> Operands);

/// Extends or truncates a piece \p X to a legal type with the same lanes.
Value *resizeInteger(Emitter &B, const Split &X, bool Signed, Type *To);

Value *compareIntegers(Emitter &B, CmpInst::Predicate Predicate, const Split &L,
                       const Split &R);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_INTEGERS_H
