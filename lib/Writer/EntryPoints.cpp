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

#include "Mapping/KernelMetadata.h"
#include "Writer/Extensions/UntypedPointers.h"
#include "Writer/ModuleWriter.h"

#include "llvm/IR/Instruction.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

namespace {

/// What a kernel reaches through calls and initialisers.
struct Reach {
  SetVector<spv::Id> Variables;
  bool ForbidsContraction = false;
};

class UseGraph {
public:
  /// Before SPIR-V 1.4, an interface lists only Input and Output variables.
  UseGraph(ModuleWriter &W, bool AllVariables);

  Reach from(const Function &Kernel) const;

private:
  ModuleWriter &W;
  /// What a function or a constant names directly, among the global variables
  /// and the constants that lead to one.
  DenseMap<const Constant *, SmallVector<const Constant *, 2>> Names;
};

} // namespace

UseGraph::UseGraph(ModuleWriter &W, bool AllVariables) : W(W) {
  if (!AllVariables)
    return;
  // Walking up from the variables touches far less than walking all code.
  SmallVector<const Constant *> Worklist(make_first_range(W.Globals.all()));
  for (size_t I = 0; I != Worklist.size(); ++I) {
    const Constant *Used = Worklist[I];
    for (const User *U : Used->users()) {
      const auto *Inst = dyn_cast<Instruction>(U);
      const auto *Owner = Inst ? Inst->getFunction() : cast<Constant>(U);
      auto &List = Names[Owner];
      if (List.empty() && !isa<GlobalValue>(Owner))
        Worklist.push_back(Owner);
      if (List.empty() || List.back() != Used)
        List.push_back(Used);
    }
  }
}

Reach UseGraph::from(const Function &Kernel) const {
  Reach Result;
  SmallSetVector<const Constant *, 16> Seen;
  Seen.insert(&Kernel);
  bool CallsIndirectly = false;
  for (size_t I = 0; I != Seen.size(); ++I) {
    const Constant *Node = Seen[I];
    if (const auto *F = dyn_cast<Function>(Node)) {
      const FunctionInfo &Info = *W.Functions.find(*F);
      Result.ForbidsContraction |= Info.ForbidsContraction;
      Result.Variables.insert(Info.Inputs.begin(), Info.Inputs.end());
      Seen.insert(Info.Callees.begin(), Info.Callees.end());
      if (Info.CallsIndirectly && !std::exchange(CallsIndirectly, true))
        Seen.insert(W.Functions.AddressTaken.begin(),
                    W.Functions.AddressTaken.end());
    } else if (const auto *Global = dyn_cast<GlobalVariable>(Node)) {
      Val Variable = W.Globals.all().lookup(Global);
      if (isVariable(W.SPV.module(), Variable))
        Result.Variables.insert(Variable);
    }
    if (auto It = Names.find(Node); It != Names.end())
      Seen.insert(It->second.begin(), It->second.end());
  }
  return Result;
}

void spirv::writeEntryPoints(ModuleWriter &W) {
  if (W.Diags.failed())
    return;
  for (const FunctionInfo &Info : W.Functions.all())
    if (Info.Entry)
      writeKernelMetadata(W, *Info.F, Info.Entry);
  writeExplicitModes(W);
  auto AddMode = [&](spv::Id Entry, spv::ExecutionMode Mode) {
    W.SPV.intern(Op::ExecutionMode, 0, {Entry, Mode},
                 spv::Section::ExecutionModes);
  };
  for (const KernelAttributeRow &Row : StructorLists)
    for (const Function *F : structors(W, Row.Name))
      if (const FunctionInfo *Info = W.Functions.find(*F); Info && Info->Entry)
        AddMode(Info->Entry, Row.Mode);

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
    // The order of a use list is not part of the IR's meaning.
    SmallVector<spv::Id> Interface(Reached.Variables.getArrayRef());
    sort(Interface);
    W.SPV.add(spv::Section::EntryPoints, Op::EntryPoint, 0,
              {spv::ExecutionModel::Kernel, Info.Entry, Info.F->getName(),
               Interface});
    if (W.Opts.Contract == Contraction::Forbid ||
        (W.Opts.Contract == Contraction::FollowIR &&
         Reached.ForbidsContraction))
      AddMode(Info.Entry, spv::ExecutionMode::ContractionOff);
  }
  if (!HasKernel)
    Needs.require(spv::Capability::Linkage, "a module without kernels");
}
