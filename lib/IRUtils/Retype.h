//===- Retype.h - Give IR other types ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_RETYPE_H
#define LLVM_SPIRV_IRUTILS_RETYPE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"

#include <functional>

namespace llvm::spirv {

/// The type like \p Ty whose subtypes are \p Parts. A new struct takes the name
/// of the old one.
Type *withParts(Type *Ty, ArrayRef<Type *> Parts);

/// Replaces some types wherever they occur in others.
class TypeReplacer {
public:
  /// \p Choose gives the replacement of a type, or null to look at its parts.
  explicit TypeReplacer(std::function<Type *(Type *)> Choose)
      : Choose(std::move(Choose)) {}

  Type *operator()(Type *Ty);

private:
  std::function<Type *(Type *)> Choose;
  DenseMap<Type *, Type *> Known;
};

/// Finds the pointers into one address space that types hold.
class SpaceFinder {
public:
  explicit SpaceFinder(unsigned Space) : Space(Space) {}

  bool isIn(Type *Ty);

private:
  unsigned Space;
  DenseMap<Type *, bool> Known;
};

/// Applies \p Map to the types in attributes such as byval.
AttributeList mapTypes(AttributeList Attributes,
                       function_ref<Type *(Type *)> Map);

/// Moves the name, the properties and the body of \p Old to a new function
/// before it. The uses of \p Old and of its arguments are left to the caller.
Function *moveToSignature(Function &Old, FunctionType *Signature,
                          unsigned AddressSpace);

/// Adds an unnamed variable like \p GV before it. The initialiser is copied if
/// the type is the same.
GlobalVariable *cloneGlobal(GlobalVariable &GV, Type *ValueTy,
                            unsigned AddressSpace);

/// Points a call to an intrinsic at the overload that fits its present operand
/// and result types. Returns false, and does nothing, if there is none.
bool redeclareIntrinsic(CallInst &Call);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_RETYPE_H
