//===- Extents.cpp - Hold IR to the limits --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Extents.h"
#include "Mapping/Lanes.h"
#include "Support/Limits.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::spirv;

// Types and constants

static void addPart(Extent &Whole, Extent Part) {
  Whole.Nesting = std::max(Whole.Nesting, Part.Nesting + 1);
  Whole.Parts = SaturatingAdd(Whole.Parts, Part.Parts);
}

std::nullopt_t Extents::overLimit(StringRef Subject, uint64_t Limit,
                                  StringRef Unit) {
  Diags.report(ErrorKind::OverLimit, "{0} over the limit of {1} {2}", Subject,
               Limit, Unit);
  return std::nullopt;
}

/// The members of \p T fit, so their sizes have not wrapped.
bool Extents::fitsInMemory(Type *T) const {
  if (!T->isAggregateType() || !T->isSized())
    return true;
  uint64_t Bytes = 0;
  for (Type *Member : T->subtypes())
    Bytes = SaturatingAdd(Bytes,
                          Layout.getTypeAllocSize(Member).getKnownMinValue());
  if (T->isArrayTy())
    Bytes = SaturatingMultiply(Bytes, T->getArrayNumElements());
  return Bytes <= limits::TypeBytes;
}

std::optional<Extent> Extents::measure(Type *T, unsigned Depth) {
  if (T->isIntegerTy() && T->getIntegerBitWidth() > limits::AnyIntegerBits)
    return overLimit("an integer is", limits::AnyIntegerBits, "bits");
  if (!T->getNumContainedTypes())
    return Extent();
  if (lanesOf(T) > limits::AnyVectorLanes)
    return overLimit("a vector is", limits::AnyVectorLanes, "components");
  if (auto It = Known.find(T); It != Known.end())
    return It->second;
  if (Depth > limits::Nesting)
    return overLimit("a type is nested", limits::Nesting, "levels");

  Extent Result;
  for (Type *Member : T->subtypes()) {
    std::optional<Extent> Part = measure(Member, Depth + 1);
    if (!Part)
      return std::nullopt;
    addPart(Result, *Part);
  }
  if (Result.Nesting > limits::Nesting)
    return overLimit("a type is nested", limits::Nesting, "levels");
  if (Result.Parts > limits::TypeParts)
    return overLimit("a type is", limits::TypeParts, "parts");
  if (!fitsInMemory(T))
    return overLimit("a type is", limits::TypeBytes, "bytes");
  // From here on, its name spells it.
  if (const auto *Struct = dyn_cast<StructType>(T);
      Struct && !Struct->isLiteral())
    Result.Parts = 1;
  return Known[T] = Result;
}

std::optional<Extent> Extents::measure(const Constant *C, unsigned Depth) {
  if (!of(C->getType()))
    return std::nullopt;
  if (!isa<ConstantAggregate, ConstantExpr, GlobalAlias>(C))
    return Extent();
  if (auto It = Known.find(C); It != Known.end())
    return It->second;
  if (Depth > limits::Nesting)
    return overLimit("a constant is nested", limits::Nesting, "levels");
  if (const auto *GEP = dyn_cast<GEPOperator>(C);
      GEP && !of(GEP->getSourceElementType()))
    return std::nullopt;

  Extent Result;
  for (const Value *Operand : C->operand_values()) {
    std::optional<Extent> Part =
        Operand ? measure(cast<Constant>(Operand), Depth + 1) : Extent();
    if (!Part)
      return std::nullopt;
    addPart(Result, *Part);
  }
  if (Result.Nesting > limits::Nesting)
    return overLimit("a constant is nested", limits::Nesting, "levels");
  return Known[C] = Result;
}

static void measureTypesIn(Extents &Sizes, AttributeList Attributes) {
  for (AttributeSet Set : Attributes)
    for (Attribute A : Set)
      if (A.isTypeAttribute() && A.getValueAsType())
        Sizes.of(A.getValueAsType());
}

static void measureOperands(Extents &Sizes, const User &U) {
  for (const Value *Operand : U.operand_values())
    if (const auto *C = dyn_cast_or_null<Constant>(Operand))
      Sizes.of(C);
}

static void measureInstruction(Extents &Sizes, const Instruction &I) {
  Sizes.of(I.getType());
  measureOperands(Sizes, I);
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    Sizes.of(GEP->getSourceElementType());
  else if (const auto *Slot = dyn_cast<AllocaInst>(&I))
    Sizes.of(Slot->getAllocatedType());
  else if (const auto *Call = dyn_cast<CallBase>(&I))
    measureTypesIn(Sizes, Call->getAttributes());
}

Error spirv::checkExtents(const Module &M) {
  // To locate() a value is to print it, which is not safe yet.
  StringRef Name;
  Diagnostics Diags([&] {
    return Location{"", 0, 0, Name.empty() ? "" : ("@" + Name).str()};
  });
  Extents Sizes(M.getDataLayout(), Diags);
  for (const GlobalValue &Global : M.global_values()) {
    Name = Global.getName();
    Sizes.of(Global.getValueType());
    measureOperands(Sizes, Global);
    if (const auto *F = dyn_cast<Function>(&Global)) {
      measureTypesIn(Sizes, F->getAttributes());
      for (const Instruction &I : instructions(*F))
        if (!Diags.failed())
          measureInstruction(Sizes, I);
    }
    if (Diags.failed())
      break;
  }
  return Diags.take();
}

// Metadata

namespace {

/// Walks metadata depth first, as LLVM does, but with a stack of its own.
class MetadataWalk {
public:
  void visitFunctions(const Module &M);
  void visitTheRest(const Module &M);

  size_t deepest() const { return Deepest; }

private:
  void enter(const Metadata *MD);
  void visit(const Metadata *Root);
  void visitLocation(const DebugLoc &Loc);
  void visitAttachments(const GlobalObject &Global);

  DenseSet<const MDNode *> Seen;
  SmallVector<ArrayRef<MDOperand>> Stack;
  size_t Deepest = 0;
};

} // namespace

void MetadataWalk::enter(const Metadata *MD) {
  if (const auto *N = dyn_cast_or_null<MDNode>(MD); N && Seen.insert(N).second)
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

// Loops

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
      return Diags.report(ErrorKind::OverLimit,
                          "loops are nested over the limit of {0} levels",
                          limits::Nesting);
  return true;
}
