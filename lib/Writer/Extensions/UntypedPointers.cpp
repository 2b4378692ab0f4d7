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

VariableForm::VariableForm(ModuleWriter &W, Type *Held, unsigned AddressSpace)
    : Ty(TypedPointerType::get(Held, AddressSpace)),
      Operands(W.Types.storageClass(AddressSpace)) {
  if (!W.Types.isUntyped())
    return;
  Opcode = Op::UntypedVariableKHR;
  Ty = W.Types.erase(Ty);
  Operands << W.Types.get(W.Types.erase(Held));
}

bool spirv::isVariable(const spv::Module &SPV, spv::Id Ref) {
  const spv::Instruction *I = SPV.find(Ref);
  return I && spv::isVariable(I->Opcode);
}

Val spirv::writeUntypedGEP(FunctionWriter &FW, const GetElementPtrInst &I) {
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

void spirv::writeUntypedPrefetch(FunctionWriter &FW, Val Pointer, Val Count) {
  Type *Element = pointee(Pointer.Ty);
  // A prefetch has no effect, so any size will do where the type has none.
  uint64_t Size =
      Element->isSized() ? FW.W.M.getDataLayout().getTypeAllocSize(Element) : 1;
  if (Size != 1)
    Count = FW.emit(Op::IMul, Count.Ty, {Count, FW.constant(Count.Ty, Size)});
  FW.emit(Op::UntypedPrefetchKHR, {Pointer, Count});
}
