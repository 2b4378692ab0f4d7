//===- Emit.cpp - Pieces of IR that several passes build ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;
using namespace llvm::spirv;

void spirv::replaceInstruction(Instruction &Old, Value *New) {
  // In unreachable code an instruction can be its own operand.
  if (New == &Old)
    New = PoisonValue::get(Old.getType());
  if (New) {
    if (isa<Instruction>(New) && !New->hasName())
      New->takeName(&Old);
    Old.replaceAllUsesWith(New);
  }
  Old.eraseFromParent();
}

DebugLoc spirv::noLineIn(const Function &F) {
  DISubprogram *Scope = F.getSubprogram();
  return Scope ? DILocation::get(F.getContext(), 0, 0, Scope) : nullptr;
}

/// Moves \p B without changing its debug location.
static void moveBefore(IRBuilderBase &B, Instruction *Position) {
  DebugLoc Location = B.getCurrentDebugLocation();
  B.SetInsertPoint(Position);
  B.SetCurrentDebugLocation(Location);
}

Value *spirv::combineLanes(IRBuilderBase &B, Instruction::BinaryOps Opcode,
                           Value *V) {
  if (!V->getType()->isVectorTy())
    return V;
  Value *Result = B.CreateExtractElement(V, uint64_t(0));
  for (unsigned Lane : seq(1U, lanesOf(V->getType())))
    Result = B.CreateBinOp(Opcode, Result, B.CreateExtractElement(V, Lane));
  return Result;
}

AllocaInst *spirv::emitVariable(IRBuilderBase &B, Type *Ty) {
  IRBuilderBase::InsertPointGuard Guard(B);
  moveBefore(B, &B.GetInsertBlock()->getParent()->getEntryBlock().front());
  return B.CreateAlloca(Ty);
}

/// Splits the block at \p B, and returns the branch between the halves.
static Instruction *split(IRBuilderBase &B, const Twine &Name) {
  BasicBlock *Head = B.GetInsertBlock();
  Head->splitBasicBlock(B.GetInsertPoint(), Name);
  Head->getTerminator()->setDebugLoc(B.getCurrentDebugLocation());
  return Head->getTerminator();
}

namespace {
/// Three blocks that follow one another; the builder is in the second.
struct Region {
  BasicBlock *Head;
  BasicBlock *Body;
  BasicBlock *Tail;
};
} // namespace

static Region openRegion(IRBuilderBase &B, const Twine &Name) {
  // Get the rest of the block out of the way once, so that the many regions of
  // one expansion do not each move it.
  if (!B.GetInsertPoint()->isTerminator())
    moveBefore(B, split(B, "rest"));
  BasicBlock *Head = B.GetInsertBlock();
  moveBefore(B, split(B, Name + ".end"));
  BasicBlock *Tail = Head->getSingleSuccessor();
  BasicBlock *Body = split(B, Name)->getSuccessor(0);
  moveBefore(B, Body->getTerminator());
  return {Head, Body, Tail};
}

/// Replaces the branch that ends \p From.
static void branch(IRBuilderBase &B, BasicBlock *From, Value *Condition,
                   BasicBlock *IfTrue, BasicBlock *IfFalse) {
  From->getTerminator()->eraseFromParent();
  B.SetInsertPoint(From);
  B.CreateCondBr(Condition, IfTrue, IfFalse);
}

Value *spirv::emitIf(IRBuilderBase &B, Value *Condition,
                     function_ref<Value *()> Then, Value *Otherwise) {
  if (auto *Known = dyn_cast<Constant>(Condition)) {
    if (Known->isOneValue())
      return Then();
    if (Known->isNullValue() || isa<UndefValue>(Known))
      return Otherwise;
  }

  Region If = openRegion(B, "if");
  Value *Result = Then();
  BasicBlock *Last = B.GetInsertBlock();
  branch(B, If.Head, Condition, If.Body, If.Tail);
  moveBefore(B, If.Tail->getTerminator());
  if (!Otherwise)
    return nullptr;
  PHINode *Merged = B.CreatePHI(Otherwise->getType(), 2);
  Merged->addIncoming(Result, Last);
  Merged->addIncoming(Otherwise, If.Head);
  return Merged;
}

void spirv::emitLoop(IRBuilderBase &B, Value *First,
                     function_ref<Iteration(Value *)> Body) {
  Region Loop = openRegion(B, "loop");
  PHINode *Current = B.CreatePHI(First->getType(), 2);
  Iteration Step = Body(Current);
  BasicBlock *Latch = B.GetInsertBlock();
  Current->addIncoming(First, Loop.Head);
  Current->addIncoming(Step.Next, Latch);
  branch(B, Latch, Step.Done, Loop.Tail, Loop.Body);
  moveBefore(B, Loop.Tail->getTerminator());
}

void spirv::emitCountedLoop(IRBuilderBase &B, Value *Count,
                            function_ref<void(Value *)> Body) {
  Type *Ty = Count->getType();
  emitIf(B, B.CreateIsNotNull(Count), [&]() -> Value * {
    emitLoop(B, ConstantInt::get(Ty, 0), [&](Value *Index) -> Iteration {
      Body(Index);
      Value *Next = B.CreateNUWAdd(Index, ConstantInt::get(Ty, 1));
      return {Next, B.CreateICmpEQ(Next, Count)};
    });
    return nullptr;
  });
}
