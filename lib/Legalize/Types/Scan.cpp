//===- Scan.cpp - Finding the instructions to rewrite ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Scan.h"

#include "Builtins/Builtin.h"
#include "Legalize/Types/Signatures.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

bool types::isBuiltinVariable(const Value &V) {
  return isa<GlobalVariable>(V) && builtinVariableNamed(V.getName());
}

bool types::usesBoolAsNumber(const Instruction &I) {
  auto IsBool = [](const Value *V) { return isBool(V->getType()); };
  switch (I.getOpcode()) {
  case Instruction::ICmp:
    return IsBool(I.getOperand(0)) && !cast<ICmpInst>(I).isEquality();
  case Instruction::FPToUI:
  case Instruction::FPToSI:
  case Instruction::PtrToInt:
    return IsBool(&I);
  case Instruction::BitCast:
    return IsBool(&I) || IsBool(I.getOperand(0));
  case Instruction::Alloca:
  case Instruction::IntToPtr:
  case Instruction::Switch:
    return IsBool(I.getOperand(0));
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
    return IsBool(I.getOperand(I.getNumOperands() - 1));
  case Instruction::GetElementPtr:
    return any_of(I.operand_values(), IsBool);
  default:
    return I.isBinaryOp() && !I.isBitwiseLogicOp() && IsBool(&I);
  }
}

Type *types::memoryTypeOf(const Instruction &I) {
  if (isa<LoadInst>(I))
    return I.getType();
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return Store->getValueOperand()->getType();
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return GEP->getSourceElementType();
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return Alloca->getAllocatedType();
  return nullptr;
}

bool types::needsRewriting(TypeLegality &Rules, const Instruction &I) {
  // The commonest instruction has one type for its result and its operands.
  if (I.isBinaryOp() && !isBool(I.getType()))
    return !Rules.isLegal(I.getType());
  if (!Rules.isLegal(I.getType()) || usesBoolAsNumber(I))
    return true;
  for (const Value *Operand : I.operand_values())
    if (!Rules.isLegal(Operand->getType()))
      return true;

  if (Type *InMemory = memoryTypeOf(I))
    return !Rules.isStorable(InMemory) &&
           !(isa<LoadInst>(I) &&
             isBuiltinVariable(*I.getOperand(0)->stripPointerCasts()));
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && (namesUnstorableType(Rules, Call->getAttributes()) ||
                  !isLegalSignature(Rules, Call->getFunctionType(),
                                    conventionOf(*Call)));
}
