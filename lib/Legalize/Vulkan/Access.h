//===- Access.h - Loads, stores and atomics on arrays -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan reaches memory only through an index into a typed array, or through an
// address. An access of any type and alignment becomes several such, or a part
// of one.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_ACCESS_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_ACCESS_H

#include "Legalize/Vulkan/Emit.h"

#include "llvm/ADT/MapVector.h"

namespace llvm::spirv::vulkan {

/// The variables through which a module sees its buffers, one for each type.
class Views {
public:
  GlobalVariable *of(GlobalVariable &Buffer, Type *Element);
  GlobalVariable *ofAddresses(Module &M, Type *Element, bool IsCoherent);
  /// Says which views share their memory.
  void finish();

private:
  MapVector<GlobalVariable *, SmallMapVector<Type *, GlobalVariable *, 2>> All;
  DenseMap<std::pair<Type *, unsigned>, GlobalVariable *> Physical;
};

/// The memory of one class of pointers, and what their numbers mean.
struct Storage {
  enum : uint8_t {
    /// A pointer is its address.
    Physical,
    /// It is an offset into a descriptor, which can be seen as any type.
    Buffer,
    /// It is an offset into an array of Element.
    Array,
  } Form = Physical;
  Value *Variable = nullptr;
  Type *Element = nullptr;
  /// An offset counts in so many bytes, and the memory starts at Start bytes,
  /// which keeps null apart.
  uint64_t Unit = 1, Start = 0;
  bool IsLocal = false, IsCoherent = false;
};

struct Place {
  const Storage &In;
  Value *Pointer;
  /// Bytes after the pointer.
  uint64_t Extra;
  Align Alignment;
  bool IsVolatile;

  Place at(uint64_t Bytes) const {
    return {In, Pointer, Extra + Bytes, commonAlignment(Alignment, Bytes),
            IsVolatile};
  }
};

/// The types that these take hold no pointers.
class Accessor {
public:
  Accessor(IRBuilderBase &B, const DataLayout &Layout, Views &Buffers)
      : B(B), Layout(Layout), Buffers(Buffers) {}

  Value *load(Type *Ty, const Place &From);
  void store(Value *V, const Place &To);
  /// Does what \p Access does, with the \p Operands besides its pointer.
  Value *atomic(Instruction &Access, Type *Ty, const Place &At,
                ArrayRef<Value *> Operands);

private:
  /// The variable and the index or address of one element.
  using Cell = std::array<Value *, 2>;

  uint64_t sizeOf(Type *Ty) const { return Layout.getTypeStoreSize(Ty); }
  uint64_t offsetOf(Type *Composite, unsigned Index) const;
  Type *cellFor(Type *Ty, const Place &At) const;
  uint64_t pieceFor(Type *Scalar, const Place &At) const;
  Value *index(const Place &At, uint64_t Size);
  Cell cell(const Place &At, Type *Ty);
  Value *shiftInCell(const Place &At);
  Value *loadCell(Type *Ty, const Place &From);
  void storeCell(Value *V, const Place &To);
  Value *extract(Value *Word, Type *Ty, const Place &At);
  Value *insert(Value *Word, Value *V, const Place &At);
  void storePart(Value *V, const Place &To);
  Value *updatePart(Instruction &Access, Type *Ty, const Place &At,
                    ArrayRef<Value *> Operands);
  Value *atomicOnCell(spv::Op Opcode, Type *Ty, const Place &At,
                      const Instruction *Access, ArrayRef<Value *> Operands);

  IRBuilderBase &B;
  const DataLayout &Layout;
  Views &Buffers;
};

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_ACCESS_H
