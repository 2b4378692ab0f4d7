//===- Emitter.cpp - The builder that type legalisation emits through -----===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Emitter.h"

#include "IRUtils/Locate.h"
#include "Support/Limits.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

ModuleState::ModuleState(Module &M, const spv::Policy &Policy)
    : M(M), DL(M.getDataLayout()), Rules(DL, Policy), Types(DL, Rules),
      Diag([this] { return locate(*Current); }) {}

bool ModuleState::spend(uint64_t Instructions) {
  Spent = SaturatingAdd(Spent, Instructions);
  if (Spent > limits::TypeExpansion)
    Diag.overLimit("rewriting the types that SPIR-V lacks takes",
                   limits::TypeExpansion, "instructions");
  return !Diag.failed();
}

Emitter::Emitter(ModuleState &State)
    : IRBuilder(State.M.getContext(), TargetFolder(State.DL),
                IRBuilderCallbackInserter([this](Instruction *I) {
                  Emitted.push_back(I);
                  Group.insert(I);
                  ++this->State.Spent;
                })),
      State(State) {}

Value *Emitter::binary(Instruction::BinaryOps Opcode, Value *L, Value *R) {
  if (Instruction::isCommutative(Opcode) && isa<Constant>(L))
    std::swap(L, R);
  Type *Ty = L->getType();
  if (R == ConstantExpr::getBinOpIdentity(Opcode, Ty, true))
    return L;
  if (R == ConstantExpr::getBinOpAbsorber(Opcode, Ty))
    return R;
  if (Instruction::isShift(Opcode) && isZero(L))
    return L;
  return CreateBinOp(Opcode, L, R);
}

Value *Emitter::select(Value *Condition, Value *IfTrue, Value *IfFalse) {
  if (auto *Known = dyn_cast<ConstantInt>(Condition))
    return Known->isOne() ? IfTrue : IfFalse;
  return IfTrue == IfFalse ? IfTrue : CreateSelect(Condition, IfTrue, IfFalse);
}

Value *Emitter::keepLowBits(Value *V, unsigned Bits) {
  Type *Ty = V->getType();
  APInt Mask = APInt::getLowBitsSet(Ty->getScalarSizeInBits(), Bits);
  return binary(Instruction::And, V, ConstantInt::get(Ty, Mask));
}

Value *Emitter::extendSign(Value *V, unsigned Bits) {
  unsigned Excess = V->getType()->getScalarSizeInBits() - Bits;
  return binary(Instruction::AShr, binary(Instruction::Shl, V, Excess), Excess);
}

Value *Emitter::pointerCast(Instruction::CastOps Opcode, Value *V, Type *To) {
  return Insert(CastInst::Create(Opcode, V, To));
}

Value *Emitter::addBytes(Value *Pointer, Value *Offset, GEPNoWrapFlags Flags) {
  return Insert(GetElementPtrInst::Create(getInt8Ty(), Pointer, Offset, Flags));
}

Value *Emitter::addBytes(Value *Pointer, uint64_t Offset) {
  if (Offset == 0)
    return Pointer;
  Type *IndexType = State.DL.getIndexType(Pointer->getType());
  return addBytes(Pointer, ConstantInt::get(IndexType, Offset),
                  GEPNoWrapFlags::inBounds());
}

Value *Emitter::aggregate(Type *Ty, ArrayRef<Value *> Members) {
  // The constants go in at once: folding each insertion would copy them all.
  SmallVector<Constant *, 8> Known;
  for (auto [Index, Member] : enumerate(Members)) {
    if (!Member)
      Known.push_back(Constant::getNullValue(memberType(Ty, Index)));
    else if (auto *C = dyn_cast<Constant>(Member))
      Known.push_back(C);
    else
      Known.push_back(PoisonValue::get(Member->getType()));
  }
  Value *Result = compositeOf(Ty, Known);
  for (auto [Index, Member] : enumerate(Members))
    if (Member && !isa<Constant>(Member))
      Result = CreateInsertValue(Result, Member, Index);
  return Result;
}

void Emitter::eraseUnused() {
  SmallVector<WeakTrackingVH, 16> Unused;
  for (Instruction *I : Emitted)
    if (I->use_empty())
      Unused.emplace_back(I);
  Emitted.clear();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Unused);
}
