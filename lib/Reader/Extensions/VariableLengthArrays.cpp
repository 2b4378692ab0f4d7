//===- VariableLengthArrays.cpp - Dynamic allocas -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;

Value *spirv::readVariableLengthArray(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  Type *Element = I.Opcode == spv::Op::VariableLengthArrayINTEL
                      ? FR.R.Types.pointee(I.Type)
                      : FR.R.Types.sized(FR.R.Types.stored(Ops.word()));
  Value *Length = Ops.value(TypeSet::IntScalar);
  MaybeAlign Alignment = variableAlignment(FR.R, I.Result, Element);
  if (Ops.failed())
    return nullptr;
  AllocaInst *Slot = FR.B.CreateAlloca(Element, Length);
  if (Alignment)
    Slot->setAlignment(*Alignment);
  return Slot;
}

Value *spirv::readSaveMemory(FunctionReader &FR, Operands &) {
  return FR.B.CreateStackSave();
}

Value *spirv::readRestoreMemory(FunctionReader &FR, Operands &Ops) {
  Value *Mark = Ops.value(FR.B.getPtrTy());
  return Mark ? FR.B.CreateStackRestore(Mark) : nullptr;
}
