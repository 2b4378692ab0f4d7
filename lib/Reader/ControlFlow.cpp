//===- ControlFlow.cpp - Read branches, phis and loop hints ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Nesting.h"
#include "Mapping/Aborts.h"
#include "Mapping/Attributes.h"
#include "Mapping/Generator.h"
#include "Mapping/Metadata.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/FunctionReader.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

BasicBlock *ControlFlowReader::block(spv::Id Label) {
  if (auto *Block = dyn_cast_or_null<BasicBlock>(FR.R.Values.lookup(Label)))
    return Block;
  return FR.Diags.invalid("%{0} is not a block of this function", Label);
}

Value *spirv::readBranch(FunctionReader &FR, Operands &Ops) {
  Value *Condition =
      Ops.opcode() == Op::Branch ? nullptr : Ops.value(TypeSet::BoolScalar);
  BasicBlock *Then = FR.Flow.block(Ops.word());
  BasicBlock *Else = Condition ? FR.Flow.block(Ops.word()) : nullptr;
  if (Ops.failed())
    return nullptr;
  if (!Condition)
    return FR.B.CreateBr(Then);
  ArrayRef<spv::Word> Weights = Ops.rest();
  return FR.B.CreateCondBr(
      Condition, Then, Else,
      Weights.size() == 2
          ? MDBuilder(FR.R.Context).createBranchWeights(Weights[0], Weights[1])
          : nullptr);
}

Value *spirv::readSwitch(FunctionReader &FR, Operands &Ops) {
  Value *Selector = Ops.value(TypeSet::Ints | TypeSet::BoolScalar);
  BasicBlock *Default = FR.Flow.block(Ops.word());
  if (Ops.failed())
    return nullptr;
  unsigned Width = Selector->getType()->getIntegerBitWidth();
  unsigned Size = divideCeil(Width, 32U);
  ArrayRef<spv::Word> Cases = Ops.rest();
  if (Cases.size() % (Size + 1))
    return FR.Diags.invalid("the cases do not have the selector's width");

  SwitchInst *Switch =
      FR.B.CreateSwitch(Selector, Default, Cases.size() / (Size + 1));
  for (; !Cases.empty(); Cases = Cases.drop_front(Size + 1))
    if (BasicBlock *Target = FR.Flow.block(Cases[Size]))
      Switch->addCase(FR.B.getInt(spv::decodeNumber(Cases, Width)), Target);
  return Switch;
}

Value *spirv::readReturn(FunctionReader &FR, Operands &Ops) {
  if (Ops.opcode() == Op::Return)
    return FR.B.CreateRetVoid();
  Value *Result = Ops.value(FR.F.getReturnType());
  return Result ? FR.B.CreateRet(Result) : nullptr;
}

Value *spirv::readUnreachable(FunctionReader &FR, Operands &) {
  return FR.B.CreateUnreachable();
}

Value *spirv::readAbort(FunctionReader &FR, Operands &Ops) {
  // The stated type differs from the message's only in a shader's layout.
  Ops.word();
  const auto *Number = dyn_cast_or_null<ConstantInt>(Operands(Ops).value());
  Value *Call =
      !FR.R.isFriendly() && Number == FR.B.getInt32(TrapMessage)
          ? FR.B.CreateIntrinsic(FR.B.getVoidTy(), Intrinsic::trap, {})
          : CallBuilder(FR, AbortFunction).add(Ops).emit(FR.B.getVoidTy());
  if (!Call)
    return nullptr;
  cast<CallInst>(Call)->setDoesNotReturn();
  return FR.B.CreateUnreachable();
}

Value *spirv::readPhi(FunctionReader &FR, Operands &Ops) {
  if (Ops.resultType()->isVoidTy())
    return Ops.mismatch();
  // An annotation of an earlier phi may stand here already.
  BasicBlock *Block = FR.B.GetInsertBlock();
  IRBuilderBase::InsertPointGuard Guard(FR.B);
  if (!Block->empty() && !isa<PHINode>(Block->back()))
    FR.B.SetInsertPoint(Block, Block->begin());
  PHINode *Phi = FR.B.CreatePHI(Ops.resultType(), Ops.instruction().Size / 2);
  FR.Flow.addPhi(Phi, Ops.instruction());
  return Phi;
}

Value *spirv::readMerge(FunctionReader &FR, Operands &Ops) {
  // IR has no structured control flow; only a loop's hints carry over.
  if (Ops.opcode() != Op::SelectionMerge && !Ops.atEnd())
    FR.Flow.addLoop(FR.B.GetInsertBlock(), Ops.instruction());
  return nullptr;
}

void ControlFlowReader::completePhi(PHINode &Phi, const spv::Instruction &I) {
  // SPIR-V has a pair for each predecessor and IR one for each edge, though
  // the Khronos translator writes the latter.
  SmallDenseMap<const BasicBlock *, Value *, 8> Incoming;
  for (Operands Ops(FR, I, Phi.getType()); !Ops.atEnd() && !Ops.failed();) {
    Value *V = Ops.value(Phi.getType());
    Incoming.try_emplace(block(Ops.word()), V);
  }
  for (BasicBlock *Predecessor : predecessors(Phi.getParent())) {
    Value *V = Incoming.lookup(Predecessor);
    if (!V) {
      FR.Diags.invalid("the phi has no value for one of its predecessors");
      return;
    }
    Phi.addIncoming(V, Predecessor);
  }
}

/// \p Control is a mask followed by its parameters.
static MDNode *loopHints(FunctionReader &FR, const Loop &L,
                         ArrayRef<spv::Word> Control) {
  constexpr spv::Word CoreBits = 0xFFFF;
  ModuleReader &R = FR.R;
  SmallVector<Metadata *, 4> Hints = {nullptr};
  ArrayRef<spv::Word> Parameters = Control.drop_front();
  spv::forEachEnumerant(
      spv::OperandKind::LoopControl, Control[0] & CoreBits,
      [&](const spv::Entry *Bit) {
        // The core bits come first, and have one parameter at most.
        const LoopHintRow *Row =
            Bit ? findRow(LoopHints, &LoopHintRow::Bit,
                          static_cast<spv::LoopControl>(Bit->Number))
                : nullptr;
        SmallVector<Metadata *, 2> Hint;
        if (Row)
          Hint.push_back(MDString::get(R.Context, Row->Name));
        if (Bit && !Bit->operands().empty() && !Parameters.empty()) {
          Hint.push_back(numberAsMetadata(R.Context, Parameters.front()));
          Parameters = Parameters.drop_front();
        }
        if (Row)
          Hints.push_back(MDNode::get(R.Context, Hint));
      });
  // The Khronos translator's way to ask for full unrolling.
  if (Control[0] ==
          spv::word(spv::LoopControl::Unroll, spv::LoopControl::PartialCount) &&
      Control.back() == 1)
    Hints = {nullptr,
             MDNode::get(R.Context, MDString::get(R.Context, UnrollFully))};
  readFPGALoopControls(FR, L, Control[0] & ~CoreBits, Parameters, Hints);
  MDNode *LoopID = MDNode::getDistinct(R.Context, Hints);
  LoopID->replaceOperandWith(0, LoopID);
  return LoopID;
}

void ControlFlowReader::attachLoopHints() {
  // The merge instruction belongs in the header, but the Khronos translator
  // may put it in the latch. Either is a block of the loop.
  DominatorTree Dominators(FR.F);
  if (!checkLoopNesting(Dominators, FR.Diags))
    return;
  LoopInfo Info(Dominators);
  SmallPtrSet<const Loop *, 8> Done;
  for (auto [Block, Merge] : reverse(Loops)) {
    FR.R.Current = Merge;
    if (const Loop *L = Info.getLoopFor(Block); L && Done.insert(L).second)
      L->setLoopID(loopHints(
          FR, *L, Merge->from(Merge->Opcode == Op::LoopMerge ? 2 : 0)));
  }
}

/// In IR, a variable that has a start anywhere is dead until it passes one. In
/// SPIR-V it is alive on a path that has none.
static bool isUsedBeforeStart(Function &F, ArrayRef<CallInst *> Markers) {
  DominatorTree Dominators(F);
  SmallPtrSet<const Value *, 8> Seen;
  return any_of(Markers, [&](const CallInst *Marker) {
    const Value *Variable = Marker->getArgOperand(Marker->arg_size() - 1);
    return Marker->getIntrinsicID() == Intrinsic::lifetime_start &&
           Seen.insert(Variable).second &&
           any_of(Variable->uses(), [&](const Use &U) {
             return !cast<Instruction>(U.getUser())->isLifetimeStartOrEnd() &&
                    !Dominators.dominates(Marker, U);
           });
  });
}

void ControlFlowReader::finish() {
  for (auto [Phi, I] : Phis) {
    FR.R.Current = I;
    completePhi(*Phi, *I);
    if (FR.Diags.failed())
      return;
  }
  if (!Loops.empty())
    attachLoopHints();
  if (!Lifetimes.empty() &&
      (is_contained(Lifetimes, nullptr) ||
       (!isTranslatedIR(FR.R.SPV) && isUsedBeforeStart(FR.F, Lifetimes))))
    for (CallInst *Marker : Lifetimes)
      if (Marker)
        Marker->eraseFromParent();
}
