//===- FunctionChecker.cpp - The shape of a function ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These rules rest on sections 2.4, "Logical Layout of a Module", and 2.16.1,
// "Universal Validation Rules", of the SPIR-V specification.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/FunctionChecker.h"
#include "libSPIRV/OperandWalker.h"
#include "libSPIRV/Verify/Dominance.h"

#include "llvm/ADT/DenseSet.h"

namespace llvm::spirv::spv::verify {

bool FunctionChecker::shapesFunction(Op Opcode) {
  return isTerminator(Opcode) || isVariable(Opcode) ||
         is_contained({Op::Function, Op::FunctionParameter, Op::FunctionEnd,
                       Op::Label, Op::Phi, Op::LoopMerge, Op::SelectionMerge,
                       Op::SampledImage},
                      Opcode);
}

Fault FunctionChecker::add(const Subject &S, Id Result) {
  bool IsBetweenBlocks = State == BetweenBlocks ||
                         (State == InParameters && ParametersLeft.empty());
  switch (S.Opcode) {
  case Op::Function:
    if (State != Outside)
      return "it is inside another function";
    State = InParameters;
    Functions.push_back({Result, false});
    Returned = S.Result.Ref;
    ParametersLeft = S.named(1).Operands.drop_front();
    return nullptr;
  case Op::FunctionParameter:
    if (State != InParameters || ParametersLeft.empty() ||
        ParametersLeft.front() != S.Result.Ref)
      return "the function's type has no such parameter";
    ParametersLeft = ParametersLeft.drop_front();
    return nullptr;
  case Op::Label:
    State = AtBlockStart;
    Blocks.push_back({uint32_t(Known.M.section(Section::Functions).size()), 0});
    return unless(IsBetweenBlocks, "what comes before it is not complete");
  case Op::FunctionEnd:
    State = Outside;
    return IsBetweenBlocks ? finish() : "what comes before it is not complete";
  case Op::Line:
  case Op::NoLine:
    return unless(State != AfterMerge, "a branch must follow a merge");
  default:
    // SPV_KHR_non_semantic_info has its instructions between functions too.
    if (State == Outside && isExtInst(S.Opcode) &&
        Known.M.setOf(S[0]) == ExtSet::NonSemantic)
      return nullptr;
    if (S.Opcode == Op::SampledImage)
      SampledImages.insert(Result);
    return State < AtBlockStart ? "it is outside a block" : addToBlock(S);
  }
}

Fault FunctionChecker::addToBlock(const Subject &S) {
  uint32_t Position = Known.M.section(Section::Functions).size();
  bool IsFirstBlock = Blocks.size() == 1;
  if (State == AfterMerge && (S.Opcode < Op::Branch || S.Opcode > Op::Switch))
    return "a branch must follow a merge";
  switch (S.Opcode) {
  case Op::Variable:
  case Op::UntypedVariableKHR:
    return unless(State == AtBlockStart && IsFirstBlock,
                  "variables must come first in the first block");
  case Op::Phi:
    Phis.emplace_back(Blocks.size() - 1, Position);
    return unless(State == AtBlockStart && !IsFirstBlock,
                  "phis must come first in a block that is not the first");
  case Op::LoopMerge:
  case Op::SelectionMerge:
    Merges.emplace_back(Blocks.size() - 1, Position);
    State = AfterMerge;
    return nullptr;
  case Op::ExtInst:
    // Debug information may stand among the variables and the phis.
    if (!is_contained({ExtSet::OpenCL, ExtSet::GLSL}, Known.M.setOf(S[0])))
      return nullptr;
    break;
  case Op::Return:
  case Op::ReturnValue:
    if (S.size() ? S.type(0).Ref != Returned
                 : !Void.holds(Known.type(Returned)))
      return "the function returns another type";
    break;
  default:
    break;
  }
  State = isTerminator(S.Opcode) ? BetweenBlocks : InBody;
  Blocks.back().End = Position;
  return nullptr;
}

std::optional<uint32_t> FunctionChecker::blockOf(Id Label) const {
  if (Known.roleOf(Label) != Role::Label || Known.indexOf(Label) < FirstBlock)
    return std::nullopt;
  return Known.indexOf(Label) - FirstBlock;
}

Fault FunctionChecker::findEdges() {
  ArrayRef<Instruction> Code = Known.M.section(Section::Functions);
  for (uint32_t From = 0; From != Blocks.size(); ++From) {
    const Instruction &Last = Code[Blocks[From].End];
    // The labels are the operands from First on, Step apart.
    size_t First = 1, End = Last.Size, Step = 1;
    if (Last.Opcode == Op::Branch) {
      First = 0;
    } else if (Last.Opcode == Op::BranchConditional) {
      End = 3;
      HasIdleBranch |= Last[1] == Last[2];
    } else if (Last.Opcode == Op::Switch) {
      Step = 1 + caseSize(Known.M, Last);
      if ((End - 2) % Step)
        return "a case of a switch is cut short";
    } else {
      continue;
    }
    for (size_t I = First; I < End; I += Step) {
      uint32_t To = blockOf(Last[I]).value_or(0);
      if (!To)
        return "a branch leads to the first block, or out of the function";
      Edges.push_back({From, To});
    }
  }
  return nullptr;
}

/// See OpPhi in "Control-Flow Instructions".
Fault FunctionChecker::checkPhis() {
  // Chains the edges that lead to each block. Zero ends a chain.
  SmallVector<uint32_t, 64> LastEdge(Blocks.size()), EarlierEdge;
  for (Edge E : Edges) {
    EarlierEdge.push_back(LastEdge[E.To]);
    LastEdge[E.To] = EarlierEdge.size();
  }
  // A block that precedes the current one holds the stamp of the latest phi
  // that names it, or else the stamp Start.
  SmallVector<uint32_t, 64> Stamps(Blocks.size());
  uint32_t Stamp = 0, Start = 0, Current = 0, Predecessors = 0;
  for (auto [Holder, Position] : Phis) {
    if (std::exchange(Current, Holder) != Holder) {
      Start = ++Stamp;
      Predecessors = 0;
      for (uint32_t At = LastEdge[Holder]; At; At = EarlierEdge[At - 1])
        Predecessors +=
            std::exchange(Stamps[Edges[At - 1].From], Start) != Start;
    }
    ++Stamp;
    const Instruction &Phi = Known.M.section(Section::Functions)[Position];
    bool NamesEach = Phi.Size == 2 * Predecessors;
    for (size_t I = 0; NamesEach && I != Phi.Size; I += 2) {
      if (Known.typeOf(Phi[I]).Ref != Phi.Type)
        return "a phi has a value of another type than its own";
      std::optional<uint32_t> From = blockOf(Phi[I + 1]);
      uint32_t Before = From ? std::exchange(Stamps[*From], Stamp) : 0;
      NamesEach = Before >= Start && Before != Stamp;
    }
    if (!NamesEach)
      return "a phi must name each predecessor of its block once";
  }
  return nullptr;
}

/// See "Rules for Structured Control-flow Declarations" in section 2.11.
Fault FunctionChecker::checkMerges() const {
  Dominance Graph(Blocks.size());
  for (Edge E : Edges)
    Graph.addEdge(E.From, E.To);
  DenseSet<uint32_t> Claimed;
  SmallVector<std::pair<uint32_t, uint32_t>> MustDominate;
  for (auto [Header, Position] : Merges) {
    const Instruction &I = Known.M.section(Section::Functions)[Position];
    std::optional<uint32_t> Merge = blockOf(I[0]);
    std::optional<uint32_t> Continue =
        I.Opcode == Op::LoopMerge ? blockOf(I[1]) : Header;
    if (!Merge || !Continue || Merge == Header || Merge == Continue ||
        !Claimed.insert(*Merge).second)
      return "each header needs a merge block of its own in its function";
    // Structural dominance counts a merge instruction as edges.
    for (uint32_t To : {*Merge, *Continue}) {
      Graph.addEdge(Header, To);
      MustDominate.emplace_back(Header, To);
    }
  }
  return unless(Graph.holdsForAll(MustDominate),
                "a header must dominate its merge block and continue target");
}

/// See "Data rules" in section 2.16.1.
Fault FunctionChecker::checkSampledImages() const {
  ArrayRef<Instruction> Code = Known.M.section(Section::Functions);
  bool IsLocal = true;
  for (Block B : Blocks) {
    auto IsForeign = [&](Word Ref) {
      return SampledImages.contains(Ref) && Known.M.find(Ref) <= &Code[B.Begin];
    };
    // Walking is slow, and serves only to tell an id from a literal.
    for (const Instruction &I : Code.slice(B.Begin, B.End - B.Begin + 1))
      if (any_of(I.operands(), IsForeign))
        walkOperands(Known.M, I, [&](OperandKind Kind, ArrayRef<Word> Operand) {
          IsLocal &= Kind != OperandKind::IdRef || !IsForeign(Operand[0]);
        });
  }
  return unless(IsLocal, "a sampled image is used outside the block that "
                         "makes it");
}

Fault FunctionChecker::finish() {
  Functions.back().HasBody = !Blocks.empty();
  if (Blocks.empty() && Functions.size() > 1 && Functions.end()[-2].HasBody)
    return "a declaration must come before every definition";
  Fault Wrong = findEdges();
  if (!Wrong && !Phis.empty())
    Wrong = checkPhis();
  if (!Wrong && !Merges.empty())
    Wrong = checkMerges();
  if (!Wrong && !SampledImages.empty())
    Wrong = checkSampledImages();

  FirstBlock += Blocks.size();
  Blocks.clear();
  Edges.clear();
  Phis.clear();
  Merges.clear();
  SampledImages.clear();
  return Wrong;
}

} // namespace llvm::spirv::spv::verify
