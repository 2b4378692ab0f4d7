//===- ControlFlow.cpp - Write blocks, branches and phis ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Kernels need no structured control flow, so the graph goes out as it is. A
// loop gets an OpLoopMerge only to carry its hints.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Nesting.h"
#include "Mapping/Attributes.h"
#include "Mapping/KernelMetadata.h"
#include "Support/Table.h"
#include "Writer/DebugInfo/DebugWriter.h"
#include "Writer/FunctionWriter.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"

#include <map>

using namespace llvm;
using namespace llvm::spirv;
using spv::LoopControl;
using spv::Op;

/// The LoopControl mask for a loop's metadata, followed by its parameters.
static spv::Words loopControl(const MDNode *LoopID, const spv::Policy &Policy) {
  // The parameters follow in the order of their bits.
  std::map<LoopControl, std::optional<spv::Word>> Hints;
  for (unsigned I = 1; LoopID && I < LoopID->getNumOperands(); ++I) {
    const auto *Hint = dyn_cast_or_null<MDNode>(LoopID->getOperand(I));
    const auto *Row = findRow(LoopHints, &LoopHintRow::Name, stringAt(Hint, 0));
    if (!Row)
      continue;
    std::optional<spv::Word> Value = numberAt(Hint, 1);
    bool TakesValue = !spv::operandsOf(Row->Bit).empty();
    if (Row->Bit == LoopControl::PartialCount && Value == 1U)
      Hints[LoopControl::DontUnroll] = std::nullopt;
    else if (Policy.allows(Row->Bit) && (Value || !TakesValue))
      Hints[Row->Bit] = TakesValue ? Value : std::nullopt;
    // SPIR-V has no control for full unrolling. Consumers take Unroll with a
    // PartialCount of 1 for it, which would otherwise ask for nothing.
    if (Row->Name == UnrollFully && Policy.allows(LoopControl::PartialCount))
      Hints[LoopControl::PartialCount] = 1;
  }
  if (Hints.count(LoopControl::DontUnroll))
    for (LoopControl Bit : {LoopControl::Unroll, LoopControl::PeelCount,
                            LoopControl::PartialCount})
      Hints.erase(Bit);

  spv::Words Control(LoopControl::None);
  for (auto [Bit, Value] : Hints) {
    Control[0] |= spv::word(Bit);
    if (Value)
      Control << *Value;
  }
  return Control;
}

void ControlFlowWriter::planLoopMerges(const Function &F) {
  auto LoopIDAt = [](const BasicBlock *Latch) {
    return Latch->getTerminator()->getMetadata(LLVMContext::MD_loop);
  };
  auto HasHints = [&](const BasicBlock *Latch) {
    const MDNode *LoopID = LoopIDAt(Latch);
    return LoopID && (loopControl(LoopID, FW.W.Opts.Policy)[0] ||
                      Controls.hasHints(LoopID));
  };
  if (none_of(Order, HasHints))
    return;

  // The analyses take a mutable function, but leave it as it is.
  DominatorTree Dominators(const_cast<Function &>(F));
  if (!checkLoopNesting(Dominators, FW.Diags))
    return;
  LoopInfo Loops(Dominators);
  SmallPtrSet<const BasicBlock *, 8> Claimed;
  for (const Loop *L : Loops.getLoopsInPreorder()) {
    SmallVector<BasicBlock *> Latches;
    L->getLoopLatches(Latches);
    auto *Latch = find_if(Latches, HasHints);
    if (Latch == Latches.end() ||
        !isa<BranchInst>(L->getHeader()->getTerminator()))
      continue;
    // The rules below are those of section 2.11.1, "Rules for Structured
    // Control-flow Declarations". A header has exactly one back edge.
    if (!all_equal(Latches))
      continue;
    // For dominance, OpLoopMerge counts as an edge to the continue target. That
    // edge must not lead into an inner loop, nor to the merge block of one.
    if (any_of(successors(*Latch), [&](const BasicBlock *Next) {
          return Next != L->getHeader() && L->contains(Next);
        }))
      continue;
    if (*Latch != L->getHeader())
      Claimed.insert(*Latch);
    spv::Words Control = loopControl(LoopIDAt(*Latch), FW.W.Opts.Policy);
    Controls.extend(*L, *LoopIDAt(*Latch), Control);

    // A header dominates its merge block, and shares it with no other.
    spv::Id Merge = 0;
    if (const BasicBlock *Exit = L->getUniqueExitBlock();
        Exit && Dominators.dominates(L->getHeader(), Exit) &&
        Claimed.insert(Exit).second)
      Merge = label(Exit);
    else if (!Controls.canBeUnstructured(*L))
      Merge = SpareMerges.emplace_back(FW.W.SPV.newId());
    LoopMerges[L->getHeader()] = {Merge, label(*Latch), Control};
  }
}

void ControlFlowWriter::planPhi(const PHINode &Phi) {
  PhiInfo &Info = Phis.emplace_back();
  Info.Ty = FW.W.Pointees.typeOf(&Phi);
  Info.Slot = PhiOperands.size();
  for (auto [V, Predecessor] : zip(Phi.incoming_values(), Phi.blocks())) {
    // IR has a pair for each edge, SPIR-V for each predecessor.
    auto It = Blocks.find(Predecessor);
    if (It == Blocks.end() || std::exchange(It->second.LastPhi, &Phi) == &Phi)
      continue;
    It->second.Outgoing.push_back({V, Info.Ty, PhiOperands.size()});
    PhiOperands.insert(PhiOperands.end(), {0, 0});
  }
  Info.Size = PhiOperands.size() - Info.Slot;
}

ArrayRef<const BasicBlock *> ControlFlowWriter::plan(const Function &F) {
  if (hasSingleElement(F) || FW.W.Target->keepsBlockOrder())
    append_range(Order, make_pointer_range(F));
  else
    append_range(Order, ReversePostOrderTraversal<const Function *>(&F));
  Blocks.reserve(Order.size());
  for (const BasicBlock *Block : Order)
    Blocks[Block].Label = FW.W.SPV.newId();
  for (const BasicBlock *Block : Order)
    for (const PHINode &Phi : Block->phis())
      planPhi(Phi);
  planLoopMerges(F);
  return Order;
}

void ControlFlowWriter::begin(const BasicBlock &Block) {
  Current = &Blocks[&Block];
  OpenLabel = Current->Label;
  FW.W.SPV.emit(Op::Label, 0, {}, Current->Label);
  FW.W.SPV.name(Current->Label, Block.getName());
}

void ControlFlowWriter::writeUnless(const Instruction &I, Val Condition,
                                    function_ref<void()> Write) {
  auto Open = [&](spv::Id Label) {
    FW.W.SPV.emit(Op::Label, 0, {}, OpenLabel = Label);
    if (FW.W.Debug)
      FW.W.Debug->locateAgain(I);
  };
  // OpLoopMerge belongs in the block that the back edge leads to.
  if (auto It = LoopMerges.find(I.getParent()); It != LoopMerges.end()) {
    spv::Id Rest = FW.W.SPV.newId();
    Controls.emit(*I.getParent(), It->second);
    LoopMerges.erase(It);
    FW.emit(Op::Branch, Rest);
    Open(Rest);
  }
  spv::Id Guarded = FW.W.SPV.newId(), After = FW.W.SPV.newId();
  FW.emit(Op::BranchConditional, {Condition, After, Guarded});
  Open(Guarded);
  Write();
  FW.emit(Op::Branch, After);
  Open(After);
}

Val ControlFlowWriter::writePhi(const PHINode &Phi) {
  PhiInfo &Info = Phis[NextPhi++];
  // IR allows a phi in the entry block, where it has no value to choose.
  if (!Info.Size)
    return FW.valueAs(PoisonValue::get(Phi.getType()), Info.Ty);
  spv::Id Result = FW.W.SPV.newId();
  Info.Written = FW.W.SPV.emitUnfinished(
      Op::Phi, FW.W.Types.get(Info.Ty),
      ArrayRef(PhiOperands).slice(Info.Slot, Info.Size), Result);
  return {Result, Info.Ty};
}

void ControlFlowWriter::writeBranch(const BranchInst &Branch) {
  spv::Id First = label(Branch.getSuccessor(0));
  spv::Id Second =
      Branch.isConditional() ? label(Branch.getSuccessor(1)) : First;
  // SPIR-V 1.6 forbids a conditional branch with equal targets.
  Val Condition = First == Second ? Val() : FW.value(Branch.getCondition());
  if (auto It = LoopMerges.find(Branch.getParent()); It != LoopMerges.end())
    Controls.emit(*Branch.getParent(), It->second);
  if (First == Second)
    FW.emit(Op::Branch, First);
  else
    FW.emit(Op::BranchConditional, {Condition, First, Second});
}

void ControlFlowWriter::writeSwitch(const SwitchInst &Switch) {
  spv::Words Operands(FW.value(Switch.getCondition()),
                      label(Switch.getDefaultDest()));
  for (const auto &Case : Switch.cases())
    Operands << Case.getCaseValue()->getValue()
             << label(Case.getCaseSuccessor());
  FW.emit(Op::Switch, Operands);
}

Val ControlFlowWriter::writeTerminator(const Instruction &I) {
  for (const Incoming &Pair : Current->Outgoing) {
    PhiOperands[Pair.Slot] = FW.valueAs(Pair.V, Pair.Ty);
    PhiOperands[Pair.Slot + 1] = OpenLabel;
  }

  if (const auto *Branch = dyn_cast<BranchInst>(&I)) {
    writeBranch(*Branch);
  } else if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
    writeSwitch(*Switch);
  } else if (isa<ReturnInst>(I) && I.getNumOperands()) {
    FW.emit(Op::ReturnValue,
            FW.valueAs(I.getOperand(0), FW.Info.Signature->getReturnType()));
  } else if (isa<ReturnInst>(I)) {
    FW.emit(Op::Return, {});
  } else if (Val Message = std::exchange(AbortMessage, {}); Message.Ref) {
    FW.emit(Op::AbortKHR, {FW.W.Types.get(Message.Ty), Message});
  } else if (isa<UnreachableInst>(I)) {
    FW.emit(Op::Unreachable, {});
  } else {
    FW.Diags.unsupported("SPIR-V has nothing like '{0}'", I.getOpcodeName());
  }
  return {};
}

void ControlFlowWriter::finish() {
  Controls.finish();
  for (const PhiInfo &Info : Phis)
    std::copy_n(PhiOperands.data() + Info.Slot, Info.Written.size(),
                Info.Written.begin());
  for (spv::Id Merge : SpareMerges) {
    FW.W.SPV.emit(Op::Label, 0, {}, Merge);
    FW.emit(Op::Unreachable, {});
  }
}
