//===- UntypedPointers.cpp - Pointers without pointees --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/UntypedPointers.h"
#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

spv::Id UntypedPointers::type(Type *T) {
  if (!T->isPointerTy())
    return PointerModel::type(T);
  return W.SPV.intern(Op::TypeUntypedPointerKHR, 0,
                      W.Types.storageClass(addressSpace(T)));
}

Type *UntypedPointers::valueType(Type *Inferred) {
  return isPointer(Inferred)
             ? PointerType::get(Inferred->getContext(), addressSpace(Inferred))
             : Inferred;
}

VariableForm UntypedPointers::variable(Type *Held, unsigned AddressSpace) {
  return {Op::UntypedVariableKHR,
          PointerType::get(Held->getContext(), AddressSpace),
          {W.Types.storageClass(AddressSpace), W.Types.get(valueType(Held))}};
}

Val UntypedPointers::offset(FunctionWriter &FW, const GetElementPtrInst &I) {
  // The Base Type may not be a pointer; an array of one has the same stride.
  Type *Element = I.getSourceElementType();
  if (Element->isPointerTy())
    Element = ArrayType::get(Element, 1);
  spv::Words Operands(FW.W.Types.get(Element));
  Operands << FW.plainValue(I.getPointerOperand());
  for (const Value *Index : I.indices())
    Operands << FW.value(Index);
  return FW.emit(I.isInBounds() ? Op::UntypedInBoundsPtrAccessChainKHR
                                : Op::UntypedPtrAccessChainKHR,
                 I.getType(), Operands);
}

Val UntypedPointers::member(FunctionWriter &FW, const Value *Pointer,
                            Type *Composite, Type *, Val Index) {
  return FW.emit(Op::UntypedAccessChainKHR, Pointer->getType(),
                 {W.Types.get(Composite), FW.plainValue(Pointer), Index});
}

Val UntypedPointers::access(FunctionWriter &FW, const Value *Pointer, Type *&) {
  return FW.plainValue(Pointer);
}

Val UntypedPointers::withPointee(FunctionWriter &FW, const Value *V) {
  Val Natural = FW.value(V);
  if (!Natural.Ty->isPointerTy() || isa<ConstantData>(V))
    return Natural;
  Type *Inferred = W.Pointees.inferredTypeOf(V);
  return isPointer(Inferred) ? FW.cast(Natural, Inferred) : Natural;
}

Val UntypedPointers::wholeVariable(FunctionWriter &FW, const AllocaInst &Slot) {
  // SPIRV-Tools takes no untyped pointer in a lifetime marker.
  return FW.address(&Slot, Slot.getAllocatedType());
}

bool UntypedPointers::prefetch(FunctionWriter &FW, Val Pointer, Val Count) {
  if (!isPointer(Pointer.Ty) || !Count.Ty->isIntegerTy())
    return false;
  Type *Element = pointee(Pointer.Ty);
  // A prefetch has no effect, so any size will do where the type has none.
  uint64_t Size =
      Element->isSized() ? FW.W.M.getDataLayout().getTypeAllocSize(Element) : 1;
  if (Size != 1)
    Count = FW.emit(Op::IMul, Count.Ty, {Count, FW.constant(Count.Ty, Size)});
  FW.emit(Op::UntypedPrefetchKHR, {Pointer, Count});
  return true;
}
