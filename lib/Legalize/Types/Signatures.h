//===- Signatures.h - Parameters and results of illegal type --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A parameter or result of illegal type is passed in its storage type. So the
// number of parameters stays the same, and a host sets a kernel's arguments
// with the same bytes as before.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_SIGNATURES_H
#define LLVM_SPIRV_LEGALIZE_TYPES_SIGNATURES_H

#include "Legalize/Types/Emitter.h"

namespace llvm::spirv::types {

/// The convention that decides how \p Call passes its arguments.
CallingConv::ID conventionOf(const CallInst &Call);

/// Whether the meaning of \p F is tied to its types, so that they cannot
/// change.
bool hasFixedSignature(const Function &F);

bool isLegalSignature(TypeLegality &Rules, const FunctionType *Ty,
                      CallingConv::ID Convention);

/// Whether a byval or like attribute names a type that is not storable.
bool namesUnstorableType(TypeLegality &Rules, AttributeList Attributes);

/// Gives the attributes that name a type their storage type instead.
AttributeList lowerTypeAttributes(ModuleState &State, AttributeList Attributes);

/// Makes a function with a legal signature that takes over the name, the calls
/// and the body of \p Old. The body still uses the old arguments.
Function *replaceFunction(ModuleState &State, Function &Old);

/// Converts an argument or a result to \p Carrier, the type it is passed in.
Value *toCarrier(Emitter &B, const Split &V, Type *Carrier,
                 AttributeSet Attributes);

/// The reverse, for a value that was of type \p Ty.
Parts fromCarrier(Emitter &B, Value *Carrier, Type *Ty);

/// Lowers a call of a function whose signature may change.
Parts lowerOrdinaryCall(Emitter &B, CallInst &Call, ArrayRef<Split> Args);

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_SIGNATURES_H
