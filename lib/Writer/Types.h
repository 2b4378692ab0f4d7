//===- Types.h - Write types ----------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V's pointers are typed. The writer describes them with LLVM's
// TypedPointerType, and takes a plain `ptr` as a pointer to bytes. That holds
// inside arrays and structs too, so no type is ever recursive.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_TYPES_H
#define LLVM_SPIRV_WRITER_TYPES_H

#include "IRUtils/Shapes.h"
#include "libSPIRV/Grammar.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/TypedPointerType.h"

namespace llvm::spirv {

struct ModuleWriter;

/// A SPIR-V value with its type. For an IR pointer that is a pointer with some
/// pointee, or an opaque type if old IR uses the pointer as a handle.
struct Val {
  spv::Id Ref = 0;
  Type *Ty = nullptr;

  operator spv::Id() const { return Ref; }
};

inline bool isPointer(const Type *T) {
  return isa<PointerType, TypedPointerType>(T);
}

/// \p T is a plain or a typed pointer.
inline unsigned addressSpace(const Type *T) {
  const auto *Typed = dyn_cast<TypedPointerType>(T);
  return Typed ? Typed->getAddressSpace() : T->getPointerAddressSpace();
}

inline Type *pointee(const Type *T) {
  const auto *Typed = dyn_cast<TypedPointerType>(T);
  return Typed ? Typed->getElementType() : Type::getInt8Ty(T->getContext());
}

/// A pointer like \p T, but to another address space.
inline Type *inAddressSpace(const Type *T, unsigned Space) {
  if (isa<PointerType>(T))
    return PointerType::get(T->getContext(), Space);
  return TypedPointerType::get(pointee(T), Space);
}

/// The type of a lane of \p Vector. Where pointers are untyped, those in a
/// vector still point to bytes, since OpTypeVector takes no untyped pointer.
inline Type *laneTypeOf(Type *Vector) {
  Type *Lane = Vector->getScalarType();
  return Lane->isPointerTy()
             ? TypedPointerType::get(pointee(Lane), addressSpace(Lane))
             : Lane;
}

class TypeWriter {
public:
  explicit TypeWriter(ModuleWriter &W) : W(W) {}

  spv::Id get(Type *T);
  /// Whether \p T has been written.
  bool has(const Type *T) const { return Ids.lookup(T); }
  spv::StorageClass storageClass(unsigned AddressSpace);
  /// A new type that stands for \p Written, which IR cannot express.
  Type *standIn(spv::Id Written);

private:
  spv::Id write(Type *T);
  spv::Id writeArray(ArrayType *T);
  spv::Id writeStruct(StructType *T);
  spv::Id writeFunction(FunctionType *T);
  spv::Id writeOpaque(TargetExtType *T);

  ModuleWriter &W;
  DenseMap<const Type *, spv::Id> Ids;
  unsigned Depth = 0;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_TYPES_H
