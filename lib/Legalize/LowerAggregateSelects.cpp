//===- LowerAggregateSelects.cpp - Selects that OpSelect lacks ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Before SPIR-V 1.4, OpSelect takes no structs or arrays. A small one is chosen
// member by member, and a large one by a branch. So is an opaque type, such as
// an event, in every version. LowerImageChoices.cpp has dealt with images.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Passes.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isIllegalSelect(const Instruction &I, const Options &Opts) {
  return isa<SelectInst>(I) && (I.getType()->isTargetExtTy() ||
                                (I.getType()->isAggregateType() &&
                                 !Opts.Policy.allows(spv::Version::V1_4)));
}

/// Whether \p Ty has few members, counting those at every level, and OpSelect
/// takes each.
static bool suitsSelects(Type *Ty) {
  uint64_t Budget = 32;
  SmallVector<Type *> Worklist = {Ty};
  while (!Worklist.empty()) {
    Type *Next = Worklist.pop_back_val();
    uint64_t Count = Next->isAggregateType() ? memberCount(Next) : 0;
    if (Count > Budget || Next->isTargetExtTy())
      return false;
    Budget -= Count;
    for (unsigned Index = 0; Index < Count; ++Index)
      Worklist.push_back(memberType(Next, Index));
  }
  return true;
}

static Value *selectMembers(IRBuilderBase &B, Value *Condition, Value *IfTrue,
                            Value *IfFalse) {
  Type *Ty = IfTrue->getType();
  if (!Ty->isAggregateType())
    return B.CreateSelect(Condition, IfTrue, IfFalse);
  Value *Result = PoisonValue::get(Ty);
  for (unsigned Index = 0; Index < memberCount(Ty); ++Index) {
    Value *First = B.CreateExtractValue(IfTrue, Index);
    Value *Second = B.CreateExtractValue(IfFalse, Index);
    Result = B.CreateInsertValue(
        Result, selectMembers(B, Condition, First, Second), Index);
  }
  return Result;
}

static Error lowerAggregateSelects(Function &F, const Options &Opts) {
  SmallVector<SelectInst *> Selects;
  for (Instruction &I : instructions(F))
    if (isIllegalSelect(I, Opts))
      Selects.push_back(cast<SelectInst>(&I));

  for (SelectInst *Select : reverse(Selects)) {
    IRBuilder<> B(Select);
    Value *Condition = Select->getCondition();
    Value *IfTrue = Select->getTrueValue();
    Value *IfFalse = Select->getFalseValue();
    replaceInstruction(
        *Select, suitsSelects(Select->getType())
                     ? selectMembers(B, Condition, IfTrue, IfFalse)
                     : emitIf(B, Condition, [&] { return IfTrue; }, IfFalse));
  }
  return Error::success();
}

const PassRow spirv::LowerAggregateSelects = {"spirv-lower-aggregate-selects",
                                              lowerAggregateSelects,
                                              when<isIllegalSelect>,
                                              {Instruction::Select}};
