//===- Pointers.cpp - Pointers with pointees ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Pointers.h"

#include "Writer/FunctionWriter.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

spv::Id PointerModel::type(Type *T) {
  return W.SPV.intern(
      Op::TypePointer, 0,
      {W.Types.storageClass(addressSpace(T)), W.Types.get(pointee(T))});
}

VariableForm PointerModel::variable(Type *Held, unsigned AddressSpace) {
  return {Op::Variable, TypedPointerType::get(Held, AddressSpace),
          W.Types.storageClass(AddressSpace)};
}

Val PointerModel::offset(FunctionWriter &FW, const GetElementPtrInst &I) {
  Val Base = FW.address(I.getPointerOperand(), I.getSourceElementType());
  spv::Words Operands(Base);
  for (const Value *Index : I.indices())
    Operands << FW.value(Index);
  Type *T = I.getNumIndices() == 1
                ? Base.Ty
                : TypedPointerType::get(I.getResultElementType(),
                                        I.getAddressSpace());
  return FW.emit(I.isInBounds() ? Op::InBoundsPtrAccessChain
                                : Op::PtrAccessChain,
                 T, Operands);
}

Val PointerModel::member(FunctionWriter &FW, const Value *Pointer,
                         Type *Composite, Type *Member, Val Index) {
  return FW.emit(
      Op::AccessChain,
      TypedPointerType::get(Member, addressSpace(Pointer->getType())),
      {FW.address(Pointer, Composite), Index});
}

Val PointerModel::access(FunctionWriter &FW, const Value *Pointer,
                         Type *&Accessed) {
  Val Result = FW.address(Pointer, Accessed);
  Accessed = pointee(Result.Ty);
  return Result;
}

Val PointerModel::withPointee(FunctionWriter &FW, const Value *V) {
  return FW.value(V);
}

Val PointerModel::wholeVariable(FunctionWriter &FW, const AllocaInst &Slot) {
  return FW.value(&Slot);
}

bool spirv::isVariable(const spv::Module &SPV, spv::Id Ref) {
  const spv::Instruction *I = SPV.find(Ref);
  return I && spv::isVariable(I->Opcode);
}
