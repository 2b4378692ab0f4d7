//===- KnownSpaces.h - Generic pointers of known origin ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_KNOWNSPACES_H
#define LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_KNOWNSPACES_H

#include "Builtins/Builtin.h"
#include "Mapping/AddressSpaces.h"

#include "llvm/IR/Instructions.h"

namespace llvm::spirv {

inline bool isGenericPointer(const Type *Ty) {
  return Ty->isPointerTy() &&
         Ty->getPointerAddressSpace() == AddrSpace::Generic;
}

/// The pointer that the generic pointer \p V is a cast of, or null.
Value *beforeCast(Value *V);

/// Makes the instructions of \p F use, in place of each generic pointer whose
/// origin they show, a pointer into that space. Calls to functions that the
/// module defines get a cast of such a one. \p F must have no constant
/// expressions.
void useKnownSpaces(Function &F);

/// Whether the builtin takes a pointer into any space for a generic one.
bool takesAnySpace(const Builtin &B);

/// Whether the builtin asks which space its generic pointer is in.
bool asksForSpace(const Builtin &B);
/// Replaces a call to such a one, given that it is asked of \p Pointer.
void answerForSpace(CallInst &Call, const Builtin &B, Value *Pointer);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LEGALIZE_ADDRESSSPACES_KNOWNSPACES_H
