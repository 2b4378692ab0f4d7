//===- Memory.cpp - Write variables and memory accesses -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/AddressSpaces.h"
#include "Writer/Builtins/BuiltinCall.h"
#include "Writer/Extensions/VariableLengthArrays.h"
#include "Writer/FunctionWriter.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::MemoryAccess;
using spv::Op;

static spv::Words memoryOperands(FunctionWriter &FW, const Instruction &I,
                                 bool IsVolatile, Align Alignment) {
  spv::Word Mask = spv::word(MemoryAccess::Aligned);
  if (IsVolatile)
    Mask |= spv::word(MemoryAccess::Volatile);
  if (I.hasMetadata(LLVMContext::MD_nontemporal))
    Mask |= spv::word(MemoryAccess::Nontemporal);
  // A smaller alignment is still true, and this one fits the operand.
  spv::Words Operands(Mask, std::min(Alignment, Align(1U << 31)).value());
  // A copy may have a second mask, and spirv-val takes a list's id for that.
  if (!isa<MemCpyInst>(I))
    FW.W.Aliasing.addOperands(I, Operands);
  return Operands;
}

Val spirv::writeAlloca(FunctionWriter &FW, const AllocaInst &I) {

  if (I.getAddressSpace() != AddrSpace::Private)
    return FW.Diags.unsupported(
        "a function's variable is in address space {0}, not 0",
        I.getAddressSpace());
  if (!I.isStaticAlloca())
    return writeDynamicAlloca(FW, I);

  Type *Held = I.getAllocatedType();
  if (Held->isPointerTy())
    Held = pointee(FW.W.Pointees.inferredTypeOf(&I));
  uint64_t Count = cast<ConstantInt>(I.getArraySize())->getLimitedValue();
  // An earlier use may have given the slot some other pointee.
  if (Count > 1 ||
      !(Held->isTargetExtTy() ||
        (isPointer(Held) && isPointer(I.getAllocatedType()) &&
         addressSpace(Held) == addressSpace(I.getAllocatedType()))))
    Held = I.getAllocatedType();
  if (Count > 1)
    Held = ArrayType::get(Held, Count);
  VariableForm Form = FW.W.Pointers->variable(Held, AddrSpace::Private);
  return FW.emit(Form.Opcode, Form.Ty, Form.Operands);
}

Val spirv::writeLoad(FunctionWriter &FW, const LoadInst &I) {
  if (FW.W.Globals.isBuiltinAddress(I.getPointerOperand()))
    return writeBuiltinLoad(FW, I);
  Type *T = FW.W.Pointees.typeOf(&I);
  Val Pointer = FW.access(I.getPointerOperand(), T);
  return FW.emit(
      Op::Load, T,
      {Pointer, memoryOperands(FW, I, I.isVolatile(), I.getAlign())});
}

Val spirv::writeStore(FunctionWriter &FW, const StoreInst &I) {
  const Value *Data = I.getValueOperand();
  Type *T =
      Data->getType()->isPointerTy() ? FW.value(Data).Ty : Data->getType();
  Val Pointer = FW.access(I.getPointerOperand(), T);
  FW.emit(Op::Store, {Pointer, FW.valueAs(Data, T),
                      memoryOperands(FW, I, I.isVolatile(), I.getAlign())});
  return {};
}

Val spirv::writeGEP(FunctionWriter &FW, const GetElementPtrInst &I) {
  if (!I.getType()->isPointerTy())
    return FW.Diags.unsupported("SPIR-V has no vector of addresses");
  if (!I.hasIndices())
    return FW.value(I.getPointerOperand());
  return FW.W.Pointers->offset(FW, I);
}

Val spirv::writeMemCopy(FunctionWriter &FW, const CallInst &Call) {
  const auto &Copy = cast<MemCpyInst>(Call);
  Val Target = FW.value(Copy.getRawDest());
  Val Source = FW.value(Copy.getRawSource());
  // One set of memory operands covers both pointers.
  Align Alignment = std::min(Copy.getDestAlign().valueOrOne(),
                             Copy.getSourceAlign().valueOrOne());
  FW.emit(Op::CopyMemorySized,
          {Target, Source, FW.value(Copy.getLength()),
           memoryOperands(FW, Copy, Copy.isVolatile(), Alignment)});
  return {};
}
