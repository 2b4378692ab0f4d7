//===- VariableLengthArrays.cpp - Dynamic allocas -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_variable_length_array, and the arrays whose length is a
// specialisation constant, which need no extension.
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/VariableLengthArrays.h"
#include "Mapping/AddressSpaces.h"
#include "Mapping/VariableLengths.h"
#include "Writer/FunctionWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

bool spirv::isFixedVariable(const AllocaInst &Slot) {
  return Slot.isStaticAlloca() ||
         (Slot.getParent()->isEntryBlock() && specialisedLength(Slot));
}

Val spirv::writeDynamicAlloca(FunctionWriter &FW, const AllocaInst &Slot) {
  ModuleWriter &W = FW.W;
  Type *Element = Slot.getAllocatedType();
  Val Length = FW.value(Slot.getArraySize());
  if (!isFixedVariable(Slot))
    return FW.emit(Op::VariableLengthArrayINTEL,
                   TypedPointerType::get(Element, AddrSpace::Private), Length);

  Type *Array = W.Types.standIn(
      W.SPV.intern(Op::TypeArray, 0, {W.Types.get(Element), Length}));
  VariableForm Form = W.Pointers->variable(Array, AddrSpace::Private);
  return FW.emit(Form.Opcode, Form.Ty, Form.Operands);
}

static Type *stackMark(const CallInst &Call) {
  return TypedPointerType::get(Type::getInt8Ty(Call.getContext()),
                               AddrSpace::Private);
}

static bool checkMark(FunctionWriter &FW, const Value *Mark) {
  unsigned Space = addressSpace(Mark->getType());
  if (Space != AddrSpace::Private)
    return FW.Diags.unsupported("the stack is in address space 0, not {0}",
                                Space);
  return true;
}

Val spirv::writeStackSave(FunctionWriter &FW, const CallInst &Call) {
  if (!checkMark(FW, &Call))
    return {};
  return FW.emit(Op::SaveMemoryINTEL, stackMark(Call), {});
}

Val spirv::writeStackRestore(FunctionWriter &FW, const CallInst &Call) {
  const Value *Mark = Call.getArgOperand(0);
  if (checkMark(FW, Mark))
    FW.emit(Op::RestoreMemoryINTEL, FW.valueAs(Mark, stackMark(Call)));
  return {};
}
