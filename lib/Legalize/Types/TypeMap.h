//===- TypeMap.h - What each illegal type becomes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A type has two legal forms. Its partition is for computing. Its storage type
// is one type with the very same bytes as the original: it stands in wherever a
// single type is needed, in memory, in aggregates and in signatures.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_TYPES_TYPEMAP_H
#define LLVM_SPIRV_LEGALIZE_TYPES_TYPEMAP_H

#include "Legalize/Types/Partition.h"
#include "Legalize/Types/TypeLegality.h"

namespace llvm::spirv::types {

/// Every type given to this class must be legal or rewritable.
class TypeMap {
public:
  TypeMap(const DataLayout &DL, TypeLegality &Rules) : DL(DL), Rules(Rules) {}

  /// An illegal aggregate has one part, of its storage type.
  Partition partitionOf(Type *Ty);

  /// A storable type of the same size as \p Ty, with every member at its old
  /// offset. A scalar or vector becomes a unit or an array of equal units.
  Type *storageOf(Type *Ty);

  /// The type of a variable that was a \p Ty. A whole variable of no length is
  /// one that the host sizes, such as dynamic local memory; it keeps its
  /// element.
  Type *objectTypeOf(Type *Ty);

  /// The type in which a value of type \p Ty is passed and returned: itself,
  /// its storage type, or a byval pointer to that. Kernels take aggregates in
  /// the last way, as in OpenCL C; Intel's CPU runtime crashes on any other.
  Type *carrierOf(Type *Ty, CallingConv::ID Convention);

  /// Where member \p Index of \p Aggregate is in its storage type, which may
  /// have padding members as well.
  unsigned storedIndex(Type *Aggregate, unsigned Index);

  /// Whether the parts of \p Form, end to end, are its bytes in memory.
  bool hasTightLanes(const Partition &Form) {
    return !Form.isResized() && Rules.isTight(Form.Holder);
  }

private:
  Type *leafStorage(Type *Ty);
  Type *structStorage(StructType *Ty);
  bool hasSameLayout(StructType *Old, StructType *New);

  const DataLayout &DL;
  TypeLegality &Rules;
  DenseMap<Type *, Type *> Storage;
  DenseMap<Type *, SmallVector<unsigned, 8>> PaddedIndices;
};

inline bool isZeroLengthArray(const Type *Ty) {
  return Ty->isArrayTy() && Ty->getArrayNumElements() == 0;
}

} // namespace llvm::spirv::types

#endif // LLVM_SPIRV_LEGALIZE_TYPES_TYPEMAP_H
