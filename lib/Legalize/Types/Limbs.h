//===- Limbs.h - Arithmetic on integers made of 64-bit limbs --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Operands have equally many limbs, the least significant first, and every bit
// counts: an integer that does not fill its top limb is the caller's business.
// Nothing here changes the caller's control flow; loops are in helper
// functions.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_LIMBS_H
#define LLVM_SPIRV_LEGALIZE_TYPES_LIMBS_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types::limbs {

using Number = ArrayRef<Value *>;

Parts add(Emitter &B, Number L, Number R);
Parts subtract(Emitter &B, Number L, Number R);
Parts multiply(Emitter &B, Number L, Number R);

/// \p Opcode is udiv, sdiv, urem or srem.
Parts divide(Emitter &B, Instruction::BinaryOps Opcode, Number L, Number R);

/// \p Opcode is shl, lshr or ashr, and \p Amount is an i64.
Parts shift(Emitter &B, Instruction::BinaryOps Opcode, Number X, Value *Amount);

Value *compare(Emitter &B, CmpInst::Predicate Predicate, Number L, Number R);

/// Rounds to the nearest value of type \p Float, and ties to even.
Value *toFloat(Emitter &B, Number X, bool Signed, Type *Float);

/// Rounds towards zero, to a number of \p Count limbs.
Parts fromFloat(Emitter &B, Value *Float, bool Signed, unsigned Count);

} // namespace llvm::spirv::types::limbs

#endif // LLVM_SPIRV_LEGALIZE_TYPES_LIMBS_H
