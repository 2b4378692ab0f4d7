//===- Replacements.cpp - Replace many symbols at once --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Replacements.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace llvm::spirv;

void spirv::replaceInAggregates(ArrayRef<Replacement> Pairs) {
  SetVector<Constant *> Changing;
  for (Constant *Old : make_first_range(Pairs))
    Changing.insert(Old);
  SmallVector<WeakVH> Aggregates;
  SmallVector<Use *> Outermost;
  for (size_t Next = 0; Next != Changing.size(); ++Next) {
    Constant *C = Changing[Next];
    bool IsAggregate = isa<ConstantAggregate>(C);
    if (IsAggregate)
      Aggregates.emplace_back(C);
    for (Use &U : C->uses()) {
      if (isa<ConstantAggregate, ConstantExpr>(U.getUser()))
        Changing.insert(cast<Constant>(U.getUser()));
      else if (IsAggregate)
        Outermost.push_back(&U);
    }
  }

  ValueToValueMapTy Map;
  for (auto [Old, New] : Pairs)
    Map[Old] = New;
  ValueMapper Mapper(Map, RF_IgnoreMissingLocals);
  for (Use *U : Outermost)
    U->set(Mapper.mapValue(*U->get()));
  // The old ones would go on being rebuilt.
  for (Value *Old : Aggregates) {
    if (auto *C = cast_if_present<Constant>(Old)) {
      C->removeDeadConstantUsers();
      if (C->use_empty())
        C->destroyConstant();
    }
  }
}

void SymbolReplacer::add(GlobalValue &Old, Constant *New) {
  for (Use &U : make_early_inc_range(Old.uses()))
    if (isa<Instruction>(U.getUser()))
      U.set(New);
  if (auto *F = dyn_cast<Function>(&Old))
    F->deleteBody();
  else if (auto *Variable = dyn_cast<GlobalVariable>(&Old))
    Variable->setInitializer(nullptr);
  Pairs.emplace_back(&Old, New);
}

void SymbolReplacer::finish() {
  replaceInAggregates(Pairs);
  for (auto [Old, New] : std::exchange(Pairs, {})) {
    Old->replaceAllUsesWith(New);
    cast<GlobalValue>(Old)->eraseFromParent();
  }
}
