//===- Graph.cpp - Write debug nodes in order -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/DebugInfo/Graph.h"

#include "Support/Limits.h"
#include "Writer/ModuleWriter.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::debug;
using spv::Id;
using spv::Op;

Graph::Graph(ModuleWriter &W, Encoder &Out, Describer &Nodes)
    : W(W), Out(Out), Nodes(Nodes),
      AllowsForwardReferences(
          Out.format().isNonSemantic() &&
          W.Opts.Policy.allows(Op::ExtInstWithForwardRefsKHR)) {}

/// Whether a copy of \p N means the same as \p N.
static bool hasStub(const MDNode *N) {
  const auto *T = dyn_cast<DIType>(N);
  return T && !is_contained({dwarf::DW_TAG_member, dwarf::DW_TAG_variable,
                             dwarf::DW_TAG_inheritance},
                            T->getTag());
}

void Graph::open(Key Which, bool WantsStubs) {
  States[Which].Progress = State::Open;
  const DICompositeType *Record = asRecord(Which.getPointer());
  if (Which.getInt() && Record)
    Nodes.Related.push_back(Record);
  Description D = Which.getInt() && Record ? Nodes.declare(Record)
                                           : Nodes.describe(Which.getPointer());
  // An operand that the format lacks must not count as an edge.
  SmallVector<Field, 12> Layout = Out.format().layout(D.Number);
  erase_if(D.Operands, [&](const Operand &Edge) {
    return Edge.Node && Edge.Role != Field::Rest &&
           !is_contained(Layout, Edge.Role);
  });
  Stack.push_back({Which, std::move(D), WantsStubs});
}

void Graph::close() {
  Frame Top = Stack.pop_back_val();
  State &S = States[Top.Which];
  S.Progress = State::Done;
  if (Top.D.Number != Inst::None || S.Ref)
    S.Ref =
        Out.add(Top.D, S.Ref,
                Top.LooksAhead ? Op::ExtInstWithForwardRefsKHR : Op::ExtInst);
}

Id Graph::reserve(const MDNode *N) {
  Id &Ref = States[{N, false}].Ref;
  if (!Ref)
    Ref = W.SPV.newId();
  return Ref;
}

/// Whether writing \p N would need a function or a block that is unfinished.
bool Graph::liesInOpenScope(const MDNode *N) const {
  for (unsigned Depth = 0; N && Depth != limits::Nesting; ++Depth) {
    auto Progress = States.lookup({N, false}).Progress;
    if (Progress != State::New)
      return Progress == State::Open && !hasStub(N);
    if (const auto *Var = dyn_cast<DIVariable>(N))
      N = Var->getScope();
    else
      N = cast<DIScope>(N)->getScope();
  }
  return false;
}

/// What stands for an edge that cannot be kept.
Id Graph::substitute(const Operand &Edge) {
  if (Edge.Role == Field::Parent)
    return States.lookup({Nodes.Unit, false}).Ref;
  return isa<DIType>(Edge.Node) ? Out.unknownType() : Out.none();
}

void Graph::follow(Operand &Edge) {
  Frame &Top = Stack.back();
  auto Resolve = [&](Id Ref) {
    Edge.Value = Ref ? Ref : substitute(Edge);
    ++Top.Next;
  };
  State Whole = States.lookup({Edge.Node, false});
  if (Whole.Progress == State::Done)
    return Resolve(Whole.Ref);

  if (Top.D.Number == Inst::TypeComposite && Edge.Role == Field::Rest &&
      !Out.format().isNonSemantic()) {
    Nodes.Related.push_back(Edge.Node);
    return Resolve(reserve(Edge.Node));
  }
  bool IsOpen = Whole.Progress == State::Open;
  if (IsOpen && AllowsForwardReferences) {
    Top.LooksAhead = true;
    return Resolve(reserve(Edge.Node));
  }
  // A function's type may use a type or a variable that is local to it. The
  // type moves to the unit, and the variable is left out.
  bool MayBeLocal =
      isa<DIVariable>(Edge.Node) ||
      (Edge.Role == Field::Parent && isa<DIType>(Top.Which.getPointer()));
  if (MayBeLocal && !AllowsForwardReferences && liesInOpenScope(Edge.Node))
    return Resolve(0);

  // A type that refers to no other is the same as its stub.
  if (!hasStub(Edge.Node) || isa<DIBasicType>(Edge.Node) ||
      !(IsOpen || Top.WantsStubs))
    return IsOpen ? Resolve(0) : open({Edge.Node, false}, Top.WantsStubs);
  State Stub = States.lookup({Edge.Node, true});
  return Stub.Progress == State::New ? open({Edge.Node, true}, true)
                                     : Resolve(Stub.Ref);
}

Id Graph::get(const MDNode *N) {
  if (State S = States.lookup({N, false}); S.Progress == State::Done)
    return S.Ref;
  open({N, false}, false);
  while (!Stack.empty()) {
    Frame &Top = Stack.back();
    if (Top.Next == Top.D.Operands.size())
      close();
    else if (Operand &Edge = Top.D.Operands[Top.Next]; Edge.Node)
      follow(Edge);
    else
      ++Top.Next;
  }
  return States.lookup({N, false}).Ref;
}

void Graph::flush() {
  while (!Nodes.Related.empty() || !Nodes.Templates.empty()) {
    if (!Nodes.Related.empty()) {
      const MDNode *N = Nodes.Related.front();
      Nodes.Related.pop_front();
      get(N);
      continue;
    }
    // Nothing refers to a template, so none is on a cycle.
    Description D = Nodes.instantiate(Nodes.Templates.front());
    Nodes.Templates.pop_front();
    for (Operand &Edge : D.Operands)
      Edge.Value = get(Edge.Node);
    Out.add(D);
  }
}
