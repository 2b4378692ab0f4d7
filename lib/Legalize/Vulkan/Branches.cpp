//===- Branches.cpp - Leave only plain branches ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Branches.h"

#include "IRUtils/Emit.h"

using namespace llvm;
using namespace llvm::spirv;

/// Gives each phi a variable, which its predecessors store to.
static void demotePhis(Function &F) {
  IRBuilder<> B(F.getContext());
  for (BasicBlock &Block : F) {
    auto Body = Block.getFirstNonPHIIt();
    for (PHINode *Phi : to_vector(make_pointer_range(Block.phis()))) {
      B.SetInsertPoint(Body);
      AllocaInst *Slot = emitVariable(B, Phi->getType());
      Slot->takeName(Phi);
      Phi->replaceAllUsesWith(B.CreateLoad(Phi->getType(), Slot));
      for (auto [V, From] : zip(Phi->incoming_values(), Phi->blocks())) {
        B.SetInsertPoint(From->getTerminator());
        B.CreateStore(V, Slot);
      }
      Phi->eraseFromParent();
    }
  }
}

/// Ends the block of \p B in a balanced tree of comparisons.
static void emitSearch(IRBuilderBase &B, SwitchInst &Switch,
                       ArrayRef<std::pair<ConstantInt *, BasicBlock *>> Cases) {
  Value *Key = Switch.getCondition();
  if (Cases.empty()) {
    B.CreateBr(Switch.getDefaultDest());
  } else if (Cases.size() == 1) {
    B.CreateCondBr(B.CreateICmpEQ(Key, Cases[0].first), Cases[0].second,
                   Switch.getDefaultDest());
  } else {
    size_t Middle = Cases.size() / 2;
    auto *Lower = BasicBlock::Create(B.getContext(), "", Switch.getFunction());
    auto *Upper = BasicBlock::Create(B.getContext(), "", Switch.getFunction());
    B.CreateCondBr(B.CreateICmpULT(Key, Cases[Middle].first), Lower, Upper);
    B.SetInsertPoint(Lower);
    emitSearch(B, Switch, Cases.take_front(Middle));
    B.SetInsertPoint(Upper);
    emitSearch(B, Switch, Cases.drop_front(Middle));
  }
}

/// \p F has no phis.
static void lowerSwitches(Function &F) {
  for (BasicBlock &Block : F) {
    auto *Switch = dyn_cast<SwitchInst>(Block.getTerminator());
    if (!Switch)
      continue;
    SmallVector<std::pair<ConstantInt *, BasicBlock *>> Cases;
    for (auto Case : Switch->cases())
      Cases.emplace_back(Case.getCaseValue(), Case.getCaseSuccessor());
    sort(Cases, [](auto L, auto R) {
      return L.first->getValue().ult(R.first->getValue());
    });
    IRBuilder<> B(Switch);
    emitSearch(B, *Switch, Cases);
    Switch->eraseFromParent();
  }
}

void vulkan::removePhisAndSwitches(Function &F) {
  demotePhis(F);
  lowerSwitches(F);
}
