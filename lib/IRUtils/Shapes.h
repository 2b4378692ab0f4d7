//===- Shapes.h - The lanes and members of IR types -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_IRUTILS_SHAPES_H
#define LLVM_SPIRV_IRUTILS_SHAPES_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"

namespace llvm::spirv {

/// Zero for anything but a vector.
inline unsigned lanesOf(const Type *T) {
  const auto *Vector = dyn_cast<FixedVectorType>(T);
  return Vector ? Vector->getNumElements() : 0;
}

/// Like lanesOf(), but one for a scalar.
inline unsigned scalarsIn(const Type *T) { return std::max(lanesOf(T), 1U); }

/// The members of a struct, an array or a vector; zero for anything else.
inline uint64_t memberCount(const Type *T) {
  if (T->isStructTy())
    return T->getStructNumElements();
  return T->isArrayTy() ? T->getArrayNumElements() : lanesOf(T);
}

inline Type *memberType(const Type *Composite, unsigned Index) {
  return Composite->getContainedType(Composite->isStructTy() ? Index : 0);
}

/// The distinct types inside the structs and arrays of \p T, and \p T itself.
inline SmallVector<Type *, 8> typesWithin(Type *T) {
  SmallSetVector<Type *, 8> Parts;
  Parts.insert(T);
  for (size_t I = 0; I != Parts.size(); ++I)
    if (Type *Part = Parts[I]; Part->isAggregateType())
      Parts.insert(Part->subtype_begin(), Part->subtype_end());
  return Parts.takeVector();
}

// The sizes that OpenCL C has, and SPIR-V without extensions.

constexpr bool isStandardWidth(unsigned Bits) {
  return Bits >= 8 && Bits <= 64 && isPowerOf2_32(Bits);
}
constexpr bool isStandardLength(uint64_t Lanes) {
  return (Lanes >= 2 && Lanes <= 4) || Lanes == 8 || Lanes == 16;
}
/// True for anything but a vector.
inline bool hasStandardLength(const Type *T) {
  return !T->isVectorTy() || isStandardLength(lanesOf(T));
}

/// Whether \p V is a constant that is made of others.
inline bool hasParts(const Value *V) {
  return isa<ConstantExpr, ConstantAggregate>(V);
}

/// The constant struct, array or vector of type \p T that holds \p Members.
inline Constant *compositeOf(Type *T, ArrayRef<Constant *> Members) {
  if (auto *Struct = dyn_cast<StructType>(T))
    return ConstantStruct::get(Struct, Members);
  if (auto *Array = dyn_cast<ArrayType>(T))
    return ConstantArray::get(Array, Members);
  return ConstantVector::get(Members);
}

} // namespace llvm::spirv

#endif // LLVM_SPIRV_IRUTILS_SHAPES_H
