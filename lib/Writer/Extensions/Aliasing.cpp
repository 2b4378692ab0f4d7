//===- Aliasing.cpp - Write scoped alias metadata -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Extensions/Aliasing.h"
#include "Mapping/Aliasing.h"
#include "Writer/ModuleWriter.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// The scopes that are declared inside a loop.
static DenseSet<const MDNode *> findPerIterationScopes(const Module &M) {
  DenseSet<const MDNode *> Scopes;
  const Function *Declare =
      M.getFunction("llvm.experimental.noalias.scope.decl");
  if (!Declare)
    return Scopes;
  DenseSet<const Function *> Visited;
  DenseSet<const BasicBlock *> InLoops;
  for (const User *U : Declare->users()) {
    const auto *Call = dyn_cast<NoAliasScopeDeclInst>(U);
    if (!Call)
      continue;
    if (Visited.insert(Call->getFunction()).second)
      for (auto It = scc_begin(Call->getFunction()); !It.isAtEnd(); ++It)
        if (It.hasCycle())
          InLoops.insert(It->begin(), It->end());
    if (InLoops.contains(Call->getParent()))
      for (const MDOperand &Scope : Call->getScopeList()->operands())
        Scopes.insert(dyn_cast_or_null<MDNode>(Scope));
  }
  return Scopes;
}

bool AliasingWriter::isPerIteration(const MDNode *Scope) {
  if (!PerIteration)
    PerIteration = findPerIterationScopes(W.M);
  return PerIteration->contains(Scope);
}

spv::Id AliasingWriter::declare(const MDNode *Node, Op Opcode,
                                const spv::Words &Operands) {
  spv::Id &Known = Declared[{Node, spv::word(Opcode)}];
  if (!Known)
    Known = W.SPV.add(spv::Section::Aliasing, Opcode, 0, Operands);
  return Known;
}

spv::Id AliasingWriter::list(const Instruction &I, unsigned Kind) {
  if (!W.Opts.Policy.allows(spv::Capability::MemoryAccessAliasingINTEL))
    return 0;
  const MDNode *Node = I.getMetadata(Kind);
  if (!Node)
    return 0;
  auto [It, IsNew] = Lists.try_emplace({Node, Kind});
  if (!IsNew || Node->getNumOperands() > spv::MaxWordCount - 2)
    return It->second;

  spv::Words Scopes;
  for (const MDOperand &Operand : Node->operands()) {
    const auto *Scope = dyn_cast_or_null<MDNode>(Operand);
    const MDNode *Domain = Scope ? AliasScopeNode(Scope).getDomain() : nullptr;
    // SPIR-V cannot limit a promise to one iteration of a loop. A consumer that
    // unrolled the loop would apply it across iterations.
    if (!Domain || (Kind == LLVMContext::MD_noalias && isPerIteration(Scope)))
      continue;
    Scopes << declare(Scope, Op::AliasScopeDeclINTEL,
                      declare(Domain, Op::AliasDomainDeclINTEL, {}));
  }
  if (!Scopes.empty())
    It->second = W.SPV.intern(Op::AliasScopeListDeclINTEL, 0, Scopes,
                              spv::Section::Aliasing);
  return It->second;
}

void AliasingWriter::addOperands(const Instruction &Access,
                                 spv::Words &MemoryOperands) {
  if (!Access.hasMetadataOtherThanDebugLoc())
    return;
  for (const AliasingRow &Row : AliasingKinds) {
    if (spv::Id List = list(Access, Row.Metadata)) {
      MemoryOperands.front() |= spv::word(Row.Bit);
      MemoryOperands << List;
    }
  }
}

void AliasingWriter::decorate(const Instruction &Call, spv::Id Target) {
  if (!Call.hasMetadataOtherThanDebugLoc() ||
      !W.Opts.Policy.allows(spv::Version::V1_2))
    return;
  for (const AliasingRow &Row : AliasingKinds)
    if (spv::Id List = list(Call, Row.Metadata))
      W.SPV.decorate(Target, {Row.Decoration, List});
}
