//===- Usage.cpp - What each entry point uses -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Reader/Vulkan/Usage.h"

#include "Reader/Vulkan/Shader.h"
#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;

/// Null unless \p Ref is a variable outside functions.
static const spv::Instruction *globalVariable(const spv::Module &SPV,
                                              spv::Id Ref) {
  const spv::Instruction *Variable = SPV.find(Ref, Op::Variable);
  return Variable && isModuleScopeValue(SPV, *Variable) ? Variable : nullptr;
}

void Usage::add(const spv::Instruction &I, Facts &Function) {
  if (spv::accessChainOf(I.Opcode) || I.Opcode == Op::CopyObject ||
      (I.Opcode == Op::Load && R.SPV.find(I.Type, Op::TypeImage))) {
    spv::Id Root = rootOf(I[0]);
    Roots[I.Result] = Root;
  } else if (I.Opcode == Op::ArrayLength) {
    Function.Measured.push_back(rootOf(I[0]));
  } else if (I.Opcode == Op::FunctionParameter) {
    Function.Parameters.push_back(I.Result);
  } else if (I.Opcode == Op::FunctionCall) {
    Function.Calls.push_back(&I);
  }
  Function.ReachesGroup |= isGroupOperation(I.Opcode);

  auto Note = [&](spv::Id Ref) {
    if (const spv::Instruction *Variable = globalVariable(R.SPV, Ref))
      Function.Variables.push_back(Variable);
  };
  // All the arguments of GLSL.std.450 are ids.
  if (I.Opcode == Op::ExtInst)
    for_each(I.from(2), Note);
  else
    walkOperands(R.SPV, I,
                 [&](spv::OperandKind Kind, ArrayRef<spv::Word> Operand) {
                   if (spv::categoryOf(Kind) == spv::Category::Id)
                     Note(Operand[0]);
                 });
}

/// Visits each function after all its callees. Those in a cycle are left over.
void Usage::spreadToCallers() {
  std::map<spv::Id, SmallVector<spv::Id, 2>> Callers;
  std::map<spv::Id, size_t> Waiting;
  SmallVector<spv::Id> Ready;
  for (auto &[Self, Function] : Functions) {
    // The handler of a call refuses a callee that is no function.
    erase_if(Function.Calls, [&](const spv::Instruction *Call) {
      return !Functions.count((*Call)[0]);
    });
    for (const spv::Instruction *Call : Function.Calls)
      Callers[(*Call)[0]].push_back(Self);
    Waiting[Self] = Function.Calls.size();
    if (Function.Calls.empty())
      Ready.push_back(Self);
  }
  while (!Ready.empty()) {
    spv::Id Callee = Ready.pop_back_val();
    Waiting.erase(Callee);
    for (spv::Id Caller : Callers[Callee]) {
      Functions[Caller].ReachesGroup |= Functions[Callee].ReachesGroup;
      if (!--Waiting[Caller])
        Ready.push_back(Caller);
    }
  }
  if (Waiting.empty())
    return;
  R.Current = R.SPV.find(Waiting.begin()->first);
  R.Diags.invalid("the function reaches a recursive call, which a shader "
                  "cannot have");
}

void Usage::analyse() {
  Facts *Open = nullptr;
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Functions)) {
    if (I.Opcode == Op::Function)
      Open = &Functions[I.Result];
    else if (Open && !isIgnorable(R.SPV, I))
      add(I, *Open);
  }
  spreadToCallers();
}

bool Usage::reachesGroup(const spv::Instruction &I) const {
  if (I.Opcode != Op::FunctionCall)
    return isGroupOperation(I.Opcode);
  auto Callee = Functions.find(I[0]);
  return Callee != Functions.end() && Callee->second.ReachesGroup;
}

/// What is done to a parameter is done to all that is passed for it.
static SetVector<uint64_t> withArguments(const StaticUse &Used,
                                         SetVector<uint64_t> Roots) {
  for (size_t Next = 0; Next != Roots.size(); ++Next)
    for (spv::Id Argument : Used.Arguments.lookup(Roots[Next]))
      Roots.insert(Argument);
  return Roots;
}

const StaticUse &Usage::of(spv::Id EntryFunction) {
  auto [Known, IsNew] = Entries.try_emplace(EntryFunction);
  StaticUse &Result = Known->second;
  if (!IsNew)
    return Result;

  SetVector<uint64_t> Reached, Measured;
  Reached.insert(EntryFunction);
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    const Facts &Function = Functions[Reached[Next]];
    R.spend(Function.Variables.size() + Function.Calls.size());
    Result.Variables.insert(Function.Variables.begin(),
                            Function.Variables.end());
    Measured.insert(Function.Measured.begin(), Function.Measured.end());
    for (const spv::Instruction *Call : Function.Calls) {
      Reached.insert((*Call)[0]);
      for (auto [Parameter, Argument] :
           zip(Functions[(*Call)[0]].Parameters, Call->from(1)))
        Result.Arguments[Parameter].push_back(rootOf(Argument));
    }
  }
  // A pointer may be initialised with another variable.
  for (size_t Next = 0; Next != Result.Variables.size(); ++Next)
    for (spv::Id Initialiser : Result.Variables[Next]->from(1))
      if (const spv::Instruction *Other = globalVariable(R.SPV, Initialiser))
        Result.Variables.insert(Other);
  for (uint64_t Root : withArguments(Result, std::move(Measured)))
    Result.Measured.insert(Root);
  return Result;
}

void Usage::noteScope(spv::Id Ref, spv::Scope Scope) {
  // Scopes are numbered from the widest.
  spv::Scope &Widest = Scopes.try_emplace(rootOf(Ref), Scope).first->second;
  Widest = std::min(Widest, Scope);
}

const StaticUse &Usage::withCoherence(spv::Id EntryFunction) {
  StaticUse &Result = Entries[EntryFunction];
  R.spend(Scopes.size());
  for (spv::Word Scope : seq_inclusive(0U, spv::word(spv::Scope::Invocation))) {
    SetVector<uint64_t> Accessed;
    for (auto [Root, Widest] : Scopes)
      if (spv::word(Widest) == Scope)
        Accessed.insert(Root);
    for (uint64_t Root : withArguments(Result, std::move(Accessed)))
      Result.Coherence.try_emplace(Root, static_cast<spv::Scope>(Scope));
  }
  return Result;
}
