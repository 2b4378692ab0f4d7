//===- Nesting.cpp - How deep metadata and loops go -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Nesting.h"
#include "Support/Limits.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// Walks metadata depth first, as LLVM does, but with a stack of its own.
class MetadataWalk {
public:
  void visitFunctions(const Module &M);
  void visitTheRest(const Module &M);

  size_t deepest() const { return Deepest; }

private:
  void followChain(const MDNode *N);
  void enter(const Metadata *MD);
  void visit(const Metadata *Root);
  void visitLocation(const DebugLoc &Loc);
  void visitAttachments(const GlobalObject &Global);

  DenseSet<const MDNode *> Seen;
  /// The node that the chain started from, for each link that was followed.
  DenseMap<const Metadata *, const MDNode *> Chains;
  SmallVector<ArrayRef<MDOperand>> Stack;
  size_t Deepest = 0;
};

} // namespace

/// The link that the verifier follows from \p N until there is none.
static const Metadata *nextInChain(const Metadata *N) {
  if (const auto *Location = dyn_cast<DILocation>(N))
    return Location->getRawInlinedAt();
  if (const auto *Block = dyn_cast<DILexicalBlockBase>(N))
    return Block->getRawScope();
  const auto *Derived = dyn_cast<DIDerivedType>(N);
  return Derived && !Derived->getSizeInBits() ? Derived->getRawBaseType()
                                              : nullptr;
}

/// A chain that is a cycle has no depth that would do.
void MetadataWalk::followChain(const MDNode *N) {
  for (const Metadata *Link = nextInChain(N); Link; Link = nextInChain(Link)) {
    auto [It, IsNew] = Chains.try_emplace(Link, N);
    if (IsNew)
      continue;
    if (It->second == N)
      Deepest = SIZE_MAX;
    return;
  }
}

void MetadataWalk::enter(const Metadata *MD) {
  const auto *N = dyn_cast_or_null<MDNode>(MD);
  if (!N || !Seen.insert(N).second)
    return;
  followChain(N);
  Stack.push_back(N->operands());
}

void MetadataWalk::visit(const Metadata *Root) {
  enter(Root);
  while (!Stack.empty()) {
    Deepest = std::max(Deepest, Stack.size());
    ArrayRef<MDOperand> Rest = Stack.pop_back_val();
    if (Rest.empty())
      continue;
    Stack.push_back(Rest.drop_front());
    enter(Rest.front());
  }
}

/// There are too many locations to remember each.
void MetadataWalk::visitLocation(const DebugLoc &Loc) {
  if (const MDNode *Node = Loc.getAsMDNode())
    for (const Metadata *Operand : Node->operands())
      visit(Operand);
}

void MetadataWalk::visitAttachments(const GlobalObject &Global) {
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attachments;
  Global.getAllMetadata(Attachments);
  for (const MDNode *Node : make_second_range(Attachments))
    visit(Node);
}

void MetadataWalk::visitFunctions(const Module &M) {
  for (const Function &F : M) {
    visitAttachments(F);
    for (const Instruction &I : instructions(F)) {
      for (const DbgRecord &Record : I.getDbgRecordRange()) {
        if (const auto *Variable = dyn_cast<DbgVariableRecord>(&Record))
          visit(Variable->getRawVariable());
        visitLocation(Record.getDebugLoc());
      }
      if (const auto *Call = dyn_cast<CallBase>(&I))
        for (const Value *Argument : Call->args())
          if (const auto *Wrapped = dyn_cast<MetadataAsValue>(Argument))
            visit(Wrapped->getMetadata());
      visitLocation(I.getDebugLoc());
      SmallVector<std::pair<unsigned, MDNode *>, 4> Attachments;
      I.getAllMetadataOtherThanDebugLoc(Attachments);
      for (const MDNode *Node : make_second_range(Attachments))
        visit(Node);
    }
  }
}

void MetadataWalk::visitTheRest(const Module &M) {
  for (const GlobalVariable &Global : M.globals())
    visitAttachments(Global);
  for (const NamedMDNode &List : M.named_metadata())
    for (const MDNode *Node : List.operands())
      visit(Node);
}

size_t spirv::metadataNesting(const Module &M, MetadataWalker Walker) {
  MetadataWalk Walk;
  if (Walker == MetadataWalker::Verifier)
    Walk.visitFunctions(M);
  Walk.visitTheRest(M);
  if (Walker == MetadataWalker::Printer)
    Walk.visitFunctions(M);
  return Walk.deepest();
}

namespace {

/// Finds loops from the innermost out, and folds each into its header.
class LoopFolder {
public:
  explicit LoopFolder(const DominatorTree &Dominators)
      : Dominators(Dominators) {}

  /// The levels of loops from \p Header inwards; zero if it is no header.
  unsigned fold(const BasicBlock *Header);

private:
  const BasicBlock *outermost(const BasicBlock *Block);

  const DominatorTree &Dominators;
  DenseMap<const BasicBlock *, const BasicBlock *> FoldedInto;
  DenseMap<const BasicBlock *, unsigned> Levels;
};

} // namespace

const BasicBlock *LoopFolder::outermost(const BasicBlock *Block) {
  const BasicBlock *Root = Block;
  while (const BasicBlock *Next = FoldedInto.lookup(Root))
    Root = Next;
  while (Block != Root)
    Block = std::exchange(FoldedInto[Block], Root);
  return Root;
}

unsigned LoopFolder::fold(const BasicBlock *Header) {
  SmallVector<const BasicBlock *> Worklist;
  auto AddPredecessors = [&](const BasicBlock *Block) {
    for (const BasicBlock *From : predecessors(Block))
      if (Dominators.isReachableFromEntry(From) &&
          Dominators.dominates(Header, From))
        Worklist.push_back(From);
  };
  AddPredecessors(Header);
  if (Worklist.empty())
    return 0;
  unsigned Inner = 0;
  while (!Worklist.empty()) {
    const BasicBlock *Block = outermost(Worklist.pop_back_val());
    if (Block == Header)
      continue;
    Inner = std::max(Inner, Levels.lookup(Block));
    FoldedInto[Block] = Header;
    AddPredecessors(Block);
  }
  return Levels[Header] = Inner + 1;
}

bool spirv::checkLoopNesting(const DominatorTree &Dominators,
                             Diagnostics &Diags) {
  if (Dominators.getRoot()->getParent()->size() <= limits::Nesting)
    return true;
  LoopFolder Loops(Dominators);
  for (const DomTreeNode *Node : post_order(Dominators.getRootNode()))
    if (Loops.fold(Node->getBlock()) > limits::Nesting)
      return Diags.overLimit("loops are nested", limits::Nesting, "levels");
  return true;
}
