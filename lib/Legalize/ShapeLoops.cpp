//===- ShapeLoops.cpp - Give loops the shape of OpLoopMerge ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpLoopMerge carries a loop's hints. It declares a header that has exactly one
// back edge and dominates its merge block (section 2.11.1, "Rules for
// Structured Control-flow Declarations"). So a loop with hints gets a block in
// which its back edges meet, and an exit that no path around the loop shares.
//
// The writer checks both rules, and has forms for the loops that this leaves.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Passes.h"
#include "Mapping/Metadata.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;
using namespace llvm::spirv;

static bool hasHints(const Instruction &Branch) {
  const MDNode *LoopID = Branch.getMetadata(LLVMContext::MD_loop);
  return LoopID &&
         any_of(drop_begin(LoopID->operands(), !LoopID->operands().empty()),
                [](const MDOperand &Operand) {
                  // Clang says this of every loop, and adds the loop's places.
                  const auto *Hint = dyn_cast_or_null<MDTuple>(Operand);
                  return Hint && stringAt(Hint, 0) != "llvm.loop.mustprogress";
                });
}

static bool mayEndMisshapenLoop(const Instruction &I) {
  if (!I.hasMetadataOtherThanDebugLoc() || !hasHints(I))
    return false;
  auto Joins = [](unsigned Edges) {
    return [=](const BasicBlock *Block) {
      return Block->hasNPredecessorsOrMore(Edges);
    };
  };
  return any_of(successors(&I), Joins(3)) ||
         (I.getNumSuccessors() == 2 && all_of(successors(&I), Joins(2)));
}

/// The predecessors of \p Block that \p Header dominates. Empty if the edge of
/// one cannot be split.
static SmallSetVector<BasicBlock *, 4>
edgesFrom(const BasicBlock *Header, BasicBlock *Block,
          const DominatorTree &Dominators) {
  SmallSetVector<BasicBlock *, 4> Found;
  for (BasicBlock *From : predecessors(Block)) {
    if (!Dominators.isReachableFromEntry(From) ||
        !Dominators.dominates(Header, From))
      continue;
    if (!isa<BranchInst, SwitchInst>(From->getTerminator()))
      return {};
    Found.insert(From);
  }
  return Found;
}

static Error shapeLoops(Function &F, const Options &) {
  struct Split {
    SmallSetVector<BasicBlock *, 4> From;
    /// Null unless these are back edges.
    MDNode *LoopID = nullptr;
  };
  // By the block that the edges lead to. All are found before the graph
  // changes.
  MapVector<BasicBlock *, Split> Splits;
  DominatorTree Dominators(F);
  for (BasicBlock &Latch : F) {
    auto *Branch = dyn_cast<BranchInst>(Latch.getTerminator());
    if (!Branch || !mayEndMisshapenLoop(*Branch) ||
        !Dominators.isReachableFromEntry(&Latch))
      continue;
    auto Header = find_if(successors(&Latch), [&](const BasicBlock *Next) {
      return Dominators.dominates(Next, &Latch);
    });
    if (Header == succ_end(&Latch))
      continue;
    for (BasicBlock *Next : successors(&Latch)) {
      if (Splits.contains(Next) || Next->isEHPad())
        continue;
      if (Next == *Header) {
        if (auto Latches = edgesFrom(Next, Next, Dominators);
            Latches.size() > 1)
          Splits[Next] = {Latches, Branch->getMetadata(LLVMContext::MD_loop)};
      } else if (!Dominators.dominates(*Header, Next) &&
                 !Dominators.dominates(Next, *Header)) {
        Splits[Next] = {edgesFrom(*Header, Next, Dominators)};
      }
    }
  }

  for (auto &[Block, Edges] : Splits) {
    if (Edges.From.empty())
      continue;
    BasicBlock *New = SplitBlockPredecessors(Block, Edges.From.getArrayRef(),
                                             Edges.LoopID ? ".latch" : ".exit");
    if (!Edges.LoopID)
      continue;
    for (BasicBlock *From : Edges.From)
      if (From->getTerminator()->getMetadata(LLVMContext::MD_loop) ==
          Edges.LoopID)
        From->getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
    New->getTerminator()->setMetadata(LLVMContext::MD_loop, Edges.LoopID);
  }
  return Error::success();
}

const PassRow spirv::ShapeLoops = {"spirv-shape-loops",
                                   shapeLoops,
                                   when<mayEndMisshapenLoop>,
                                   {Instruction::Br}};
