//===- LowerConstantExprs.cpp - Expressions to instructions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpSpecConstantOp has few operations, and consumers support fewer. Inside a
// function each constant expression becomes an instruction. None can trap, so
// one copy in the entry block serves every use, phis too.
//
// LLVM's convertUsersOfConstantsToInstructions makes a copy for each use, which
// is exponential where expressions share operands.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Passes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;
using namespace llvm::spirv;

static bool mayHoldConstantExpr(const Use &Operand) {
  if (!hasParts(Operand) || isAnnotationText(Operand) ||
      isa<LandingPadInst>(Operand.getUser()))
    return false;
  return isa<ConstantExpr>(Operand) ||
         any_of(cast<Constant>(Operand)->operand_values(), hasParts);
}

namespace {

class Materializer {
public:
  explicit Materializer(Function &F);

  /// Returns an instruction for \p Root, or \p Root if it holds no expression.
  Value *get(Constant *Root);

private:
  Value *lowered(Value *V) const { return hasParts(V) ? Done.lookup(V) : V; }
  Value *build(ConstantExpr &Expr);
  Value *build(ConstantAggregate &Aggregate);

  IRBuilder<NoFolder> B;
  DenseMap<Value *, Value *> Done;
};

} // namespace

Materializer::Materializer(Function &F) : B(F.getContext()) {
  BasicBlock &Entry = F.getEntryBlock();
  B.SetInsertPoint(&*find_if(Entry, [](Instruction &I) {
    return !isa<AllocaInst>(I) || !cast<AllocaInst>(I).isStaticAlloca();
  }));
  B.SetCurrentDebugLocation(noLineIn(F));
}

Value *Materializer::build(ConstantExpr &Expr) {
  Instruction *I = Expr.getAsInstruction();
  for (Use &Operand : I->operands())
    Operand.set(lowered(Operand));
  return B.Insert(I);
}

Value *Materializer::build(ConstantAggregate &Aggregate) {
  SmallVector<Constant *> Fixed;
  for (Value *Part : Aggregate.operand_values())
    Fixed.push_back(lowered(Part) == Part
                        ? cast<Constant>(Part)
                        : Constant::getNullValue(Part->getType()));

  Type *Ty = Aggregate.getType();
  Value *Result = compositeOf(Ty, Fixed);
  for (Use &Part : Aggregate.operands()) {
    Value *New = lowered(Part);
    unsigned Index = Part.getOperandNo();
    if (New != Part)
      Result = Ty->isVectorTy()
                   ? B.CreateInsertElement(Result, New, B.getInt32(Index))
                   : B.CreateInsertValue(Result, New, Index);
  }
  return Result;
}

Value *Materializer::get(Constant *Root) {
  SmallVector<Constant *> Stack = {Root};
  while (!Stack.empty()) {
    Constant *C = Stack.back();
    if (Done.contains(C)) {
      Stack.pop_back();
      continue;
    }
    for (Value *Part : C->operand_values())
      if (!lowered(Part))
        Stack.push_back(cast<Constant>(Part));
    if (Stack.back() != C)
      continue;
    auto *Expr = dyn_cast<ConstantExpr>(C);
    Value *Built = Expr ? build(*Expr) : build(cast<ConstantAggregate>(*C));
    Done[C] = Built;
  }
  return Done.lookup(Root);
}

Error spirv::lowerConstantExprs(Function &F, const Options &) {
  Materializer Constants(F);
  for (Instruction &I : instructions(F))
    for (Use &Operand : I.operands())
      if (mayHoldConstantExpr(Operand))
        Operand.set(Constants.get(cast<Constant>(Operand)));
  return Error::success();
}

static bool hasConstantExpr(const Instruction &I) {
  // This runs on every operand, and any_of() would cost a call for each.
  for (const Use &Operand : I.operands())
    if (hasParts(Operand) && mayHoldConstantExpr(Operand))
      return true;
  return false;
}

const PassRow spirv::LowerConstantExprs = {
    "spirv-lower-constant-exprs", lowerConstantExprs, when<hasConstantExpr>};
