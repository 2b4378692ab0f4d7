//===- EntryPoints.cpp - Write entry points -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An entry point states two things about its whole call tree: the global
// variables that it uses, and whether arithmetic may be contracted.
//
//===----------------------------------------------------------------------===//

#include "Support/Reachability.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Instruction.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

namespace {

/// What a kernel reaches through calls and initialisers.
struct Reach {
  SmallVector<spv::Id> Variables;
  bool ForbidsContraction = false;
};

class UseGraph {
public:
  /// Before SPIR-V 1.4, an interface lists only Input and Output variables.
  UseGraph(ModuleWriter &W, bool AllVariables);

  Reach from(const Function &Kernel);

private:
  using Node = Reachability::Node;

  Node nodeOf(const Constant *C);
  Node targetOf(spv::Id Variable);
  void addCalls(ModuleWriter &W);
  void addVariables(ModuleWriter &W);

  Reachability Graph;
  Node ForbidsContraction = Graph.addNode(/*IsTarget=*/true);
  DenseMap<const Constant *, Node> Nodes;
  DenseMap<spv::Id, Node> Targets;
  DenseMap<Node, spv::Id> Variables;
};

} // namespace

UseGraph::UseGraph(ModuleWriter &W, bool AllVariables) {
  addCalls(W);
  if (AllVariables)
    addVariables(W);
}

UseGraph::Node UseGraph::nodeOf(const Constant *C) {
  auto [It, IsNew] = Nodes.try_emplace(C);
  return IsNew ? It->second = Graph.addNode() : It->second;
}

UseGraph::Node UseGraph::targetOf(spv::Id Variable) {
  auto [It, IsNew] = Targets.try_emplace(Variable);
  if (IsNew)
    Variables[It->second = Graph.addNode(/*IsTarget=*/true)] = Variable;
  return It->second;
}

void UseGraph::addCalls(ModuleWriter &W) {
  Node AnyTaken = Graph.addNode();
  for (const Function *F : W.Functions.AddressTaken)
    Graph.addEdge(AnyTaken, nodeOf(F));
  for (const FunctionInfo &Info : W.Functions.all()) {
    Node Caller = nodeOf(Info.F);
    for (const Function *Callee : Info.Callees)
      Graph.addEdge(Caller, nodeOf(Callee));
    for (spv::Id Input : Info.Inputs)
      Graph.addEdge(Caller, targetOf(Input));
    if (Info.CallsIndirectly)
      Graph.addEdge(Caller, AnyTaken);
    if (Info.ForbidsContraction)
      Graph.addEdge(Caller, ForbidsContraction);
  }
}

void UseGraph::addVariables(ModuleWriter &W) {
  for (const FunctionInfo &Info : W.Functions.all())
    for (spv::Id Variable : Info.OwnVariables)
      Graph.addEdge(nodeOf(Info.F), targetOf(Variable));
  for (const auto &[Global, Variable] : W.Globals.all())
    if (isVariable(W.SPV.module(), Variable))
      Graph.addEdge(nodeOf(Global), targetOf(Variable));
  // Walking up from the variables touches far less than walking all code.
  SmallVector<const Constant *> Worklist(make_first_range(W.Globals.all()));
  while (!Worklist.empty()) {
    const Constant *Used = Worklist.pop_back_val();
    for (const User *U : Used->users()) {
      const auto *Inst = dyn_cast<Instruction>(U);
      const auto *Owner = Inst ? Inst->getFunction() : cast<Constant>(U);
      if (!isa<GlobalValue>(Owner) && !Nodes.contains(Owner))
        Worklist.push_back(Owner);
      Graph.addEdge(nodeOf(Owner), nodeOf(Used));
    }
  }
}

Reach UseGraph::from(const Function &Kernel) {
  Reach Result;
  for (Node Target : Graph.targetsFrom(nodeOf(&Kernel)))
    if (Target == ForbidsContraction)
      Result.ForbidsContraction = true;
    else
      Result.Variables.push_back(Variables.lookup(Target));
  // The order of a use list is not part of the IR's meaning.
  sort(Result.Variables);
  return Result;
}

void spirv::addExecutionMode(ModuleWriter &W, spv::Id Entry,
                             const spv::Words &Mode) {
  bool TakesIds = spv::infoOf(spv::ExecutionMode(Mode[0])).takesIds();
  W.SPV.intern(TakesIds ? Op::ExecutionModeId : Op::ExecutionMode, 0,
               {Entry, Mode}, spv::Section::ExecutionModes);
}

void spirv::writeEntryPoints(ModuleWriter &W) {
  if (W.Diags.failed())
    return;
  W.Target->writeStatedModes();

  spv::Requirements &Needs = W.SPV.requirements();
  Needs.settle();
  UseGraph Uses(W, Needs.version() >= spv::Version::V1_4);
  bool HasKernel = false;
  for (const FunctionInfo &Info : W.Functions.all()) {
    if (!Info.Entry)
      continue;
    HasKernel = true;
    W.Current = Info.F;
    if (!Info.F->hasName())
      W.Diags.unsupported("a kernel needs a name");
    Reach Reached = Uses.from(*Info.F);

    W.SPV.add(spv::Section::EntryPoints, Op::EntryPoint, 0,
              {W.Opts.Policy.api().Execution, Info.Entry,
               W.SPV.literal(Info.F->getName()), Reached.Variables});
    W.Target->writeDerivedModes(Info, Reached.ForbidsContraction);
    // SPV_KHR_poison_freeze asks this of every kernel. IR computes that way.
    if (is_contained(Needs.capabilities(),
                     spv::word(spv::Capability::PoisonFreezeKHR)))
      addExecutionMode(W, Info.Entry, spv::ExecutionMode::ArithmeticPoisonKHR);
  }
  if (!HasKernel)
    Needs.require(spv::Capability::Linkage, "a module without kernels");
}
