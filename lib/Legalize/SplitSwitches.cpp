//===- SplitSwitches.cpp - Split switches with many cases -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A consumer need take no more than 16,383 cases in an OpSwitch (section 2.17
// of the specification), and wide cases fill the instruction's words sooner. A
// larger switch becomes a chain, each the default of the one before.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Passes.h"
#include "libSPIRV/Module.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace llvm::spirv;

static unsigned mostCases(const SwitchInst &Switch) {
  constexpr unsigned UniversalLimit = 16383, OtherWords = 3;
  unsigned Width = Switch.getCondition()->getType()->getIntegerBitWidth();
  return std::clamp((spv::MaxWordCount - OtherWords) /
                        (divideCeil(Width, 32U) + 1),
                    1U, UniversalLimit);
}

static bool isLargeSwitch(const Instruction &I) {
  const auto *Switch = dyn_cast<SwitchInst>(&I);
  return Switch && Switch->getNumCases() > mostCases(*Switch);
}

static void makeChain(SwitchInst &Switch) {
  BasicBlock *First = Switch.getParent();
  // For each successor, where each of its edges now starts.
  MapVector<BasicBlock *, SmallVector<BasicBlock *, 1>> Edges;
  IRBuilder<> B(&Switch);
  SwitchInst *Part = nullptr;
  for (const auto &Case : Switch.cases()) {
    if (Case.getCaseIndex() % mostCases(Switch) == 0) {
      if (Part) {
        BasicBlock *Next = BasicBlock::Create(B.getContext(), "switch.rest",
                                              First->getParent(),
                                              Part->getParent()->getNextNode());
        Part->setDefaultDest(Next);
        B.SetInsertPoint(Next);
      }
      Part = B.CreateSwitch(Switch.getCondition(), Switch.getDefaultDest());
      Part->copyMetadata(Switch, LLVMContext::MD_loop);
    }
    Part->addCase(Case.getCaseValue(), Case.getCaseSuccessor());
    Edges[Case.getCaseSuccessor()].push_back(Part->getParent());
  }
  Edges[Switch.getDefaultDest()].push_back(Part->getParent());
  Switch.eraseFromParent();

  for (auto &[Successor, Starts] : Edges) {
    for (PHINode &Phi : Successor->phis()) {
      BasicBlock **Start = Starts.begin();
      for (unsigned Index : seq(Phi.getNumIncomingValues()))
        if (Phi.getIncomingBlock(Index) == First)
          Phi.setIncomingBlock(Index, *Start++);
    }
  }
}

static Error splitSwitches(Function &F, const Options &) {
  for (BasicBlock &Block : F)
    if (isLargeSwitch(*Block.getTerminator()))
      makeChain(*cast<SwitchInst>(Block.getTerminator()));
  return Error::success();
}

const PassRow spirv::SplitSwitches = {"spirv-split-switches",
                                      splitSwitches,
                                      when<isLargeSwitch>,
                                      {Instruction::Switch}};
