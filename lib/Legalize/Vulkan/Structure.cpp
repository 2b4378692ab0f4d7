//===- Structure.cpp - Make control flow structured -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The items of each region are laid out in order. One goes inside a branch if
// all the ways to it come from there, so an ordinary 'if' or 'for' comes out as
// itself. Where control may be on its way to several items, a variable says
// which is next, and each is guarded by a test of that.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Locate.h"
#include "Legalize/Vulkan/Branches.h"
#include "Legalize/Vulkan/Emit.h"
#include "Legalize/Vulkan/Pipeline.h"
#include "Legalize/Vulkan/Regions.h"
#include "Legalize/Vulkan/Simplify.h"
#include "Mapping/Attributes.h"
#include "Mapping/Metadata.h"
#include "Support/Limits.h"
#include "Support/Table.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

#include <map>

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;

/// Beyond so many levels, branches nest no further. SPIR-V allows 1023.
constexpr unsigned DeepestBranch = 64;

namespace {

struct Arrivals {
  unsigned Count = 0;
  SmallSetVector<unsigned, 2> Nodes;
};

/// Where control may be on its way to, by Region::destination(). If that is
/// nowhere, the path has ended.
using Pending = std::map<int, Arrivals>;

class Structurer {
public:
  explicit Structurer(Function &F)
      : F(F), Graph(graphOf(F)), B(F.getContext()) {}

  Error run();

private:
  struct Level {
    const Region &Body;
    BasicBlock *Continue, *Merge;
    unsigned Loops;
  };
  struct Header {
    BasicBlock *Block, *Merge, *Continue;
    spv::LoopControl Control;
  };

  BasicBlock *newBlock() { return BasicBlock::Create(F.getContext()); }
  void open(BasicBlock *Block);
  void arrive(Pending &Paths, unsigned From, unsigned To) const;
  void branch(Value *Condition, std::array<function_ref<Pending()>, 2> Arms,
              Pending &Paths);
  Pending sequence(Pending Paths);
  Pending place(int Destination);
  Pending placeBlock(unsigned Number);
  Pending placeBranch(unsigned From, Value *Condition);
  Pending placeLoop(const Region::Item &Loop);
  Pending placeBody();
  void markHeaders();

  Function &F;
  std::vector<Node> Graph;
  IRBuilder<> B;
  AllocaInst *Next = nullptr;
  const Level *Current = nullptr;
  unsigned Depth = 0;
  bool IsTooDeep = false;
  SmallVector<Header> Headers;
};

} // namespace

void Structurer::open(BasicBlock *Block) {
  Block->insertInto(&F);
  B.SetInsertPoint(Block);
}

void Structurer::arrive(Pending &Paths, unsigned From, unsigned To) const {
  Arrivals &There = Paths[Current->Body.destination(From, To)];
  ++There.Count;
  There.Nodes.insert(To);
}

/// Adds to \p Paths where the arms lead. One that is null is empty.
void Structurer::branch(Value *Condition,
                        std::array<function_ref<Pending()>, 2> Arms,
                        Pending &Paths) {
  BasicBlock *Merge = newBlock();
  BasicBlock *Starts[] = {Arms[0] ? newBlock() : Merge,
                          Arms[1] ? newBlock() : Merge};
  Headers.push_back({B.GetInsertBlock(), Merge, nullptr, {}});
  B.CreateCondBr(Condition, Starts[0], Starts[1]);
  SaveAndRestore Deeper(Depth, Depth + 1);
  for (auto [Arm, Start] : zip(Arms, Starts)) {
    if (!Arm)
      continue;
    open(Start);
    Pending Left = Arm();
    if (!Left.empty())
      B.CreateBr(Merge);
    for (auto &[Destination, There] : Left) {
      Paths[Destination].Count += There.Count;
      Paths[Destination].Nodes.insert(There.Nodes.begin(), There.Nodes.end());
    }
  }
  open(Merge);
  if (Paths.empty())
    B.CreateUnreachable();
}

/// Lays out all that only \p Paths lead to, and returns where that leads.
Pending Structurer::sequence(Pending Paths) {
  bool IsFlat = Depth >= DeepestBranch;
  auto IsReady = [&](const Pending::value_type &Entry) {
    return Entry.first < 0 ||
           (!IsFlat &&
            Entry.second.Count == Current->Body.Items[Entry.first].Arrivals);
  };
  for (auto It = find_if(Paths, IsReady); It != Paths.end();
       It = find_if(Paths, IsReady)) {
    int Destination = It->first;
    Arrivals There = std::move(Paths.extract(It).mapped());
    if (Paths.empty()) {
      Paths = place(Destination);
      continue;
    }
    Value *Wanted = B.CreateLoad(B.getInt32Ty(), Next);
    Values Tests;
    for (unsigned Number : There.Nodes)
      Tests.push_back(B.CreateICmpEQ(Wanted, B.getInt32(Number)));
    branch(B.CreateOr(Tests),
           {[&] { return sequence(place(Destination)); }, nullptr}, Paths);
  }
  return Paths;
}

Pending Structurer::place(int Destination) {
  if (Destination < 0) {
    B.CreateBr(Destination == Region::Break ? Current->Merge
                                            : Current->Continue);
    return {};
  }
  const Region::Item &Chosen = Current->Body.Items[Destination];
  return Chosen.IsLoop ? placeLoop(Chosen) : placeBlock(Chosen.Nodes.front());
}

Pending Structurer::placeBlock(unsigned Number) {
  const Node &N = Graph[Number];
  BasicBlock *Into = B.GetInsertBlock();
  if (!Into->hasName())
    Into->takeName(N.Block);
  Instruction *Last = N.Block->getTerminator();
  Into->splice(Into->end(), N.Block, N.Block->begin(),
               N.Successors.empty() ? N.Block->end() : Last->getIterator());
  if (N.Successors.size() == 2)
    return placeBranch(Number, cast<BranchInst>(Last)->getCondition());
  Pending Paths;
  for (unsigned To : N.Successors) {
    B.CreateStore(B.getInt32(To), Next);
    arrive(Paths, Number, To);
  }
  return Paths;
}

Pending Structurer::placeBranch(unsigned From, Value *Condition) {
  const Region &Body = Current->Body;
  ArrayRef<unsigned> Targets = Graph[From].Successors.getArrayRef();
  int Destinations[] = {Body.destination(From, Targets[0]),
                        Body.destination(From, Targets[1])};
  auto CanNest = [&](unsigned Side) {
    return Destinations[Side] < 0 ||
           (Body.Items[Destinations[Side]].Arrivals == 1 &&
            Depth + 1 < DeepestBranch);
  };
  auto EndsAtOnce = [&](unsigned Side) {
    return Destinations[Side] < 0 ||
           (CanNest(Side) && Graph[Targets[Side]].Successors.empty());
  };
  bool Nests[] = {CanNest(0), CanNest(1)};
  // What follows an early exit need not be inside the branch. Drivers look for
  // the test that ends a loop in an arm of its own.
  if (EndsAtOnce(1) && (!EndsAtOnce(0) || Destinations[0] == Region::Continue))
    Nests[0] = false;
  else if (EndsAtOnce(0))
    Nests[1] = false;

  Pending Paths;
  for (unsigned Side : {0, 1})
    if (!Nests[Side])
      arrive(Paths, From, Targets[Side]);
  if (!Nests[0] && !Nests[1]) {
    B.CreateStore(B.CreateSelect(Condition, B.getInt32(Targets[0]),
                                 B.getInt32(Targets[1])),
                  Next);
    return Paths;
  }
  auto Nested = [&](unsigned To) {
    Pending Own;
    B.CreateStore(B.getInt32(To), Next);
    arrive(Own, From, To);
    return sequence(std::move(Own));
  };
  auto IfTrue = [&] { return Nested(Targets[0]); };
  auto IfFalse = [&] { return Nested(Targets[1]); };
  using Arm = function_ref<Pending()>;
  B.CreateStore(B.getInt32(Targets[Nests[0]]), Next);
  branch(Condition,
         {Nests[0] ? Arm(IfTrue) : nullptr, Nests[1] ? Arm(IfFalse) : nullptr},
         Paths);
  return Paths;
}

/// Every path through the body of a loop or a function ends in it.
Pending Structurer::placeBody() {
  Pending Paths;
  for (unsigned Start : Current->Body.Starts) {
    Arrivals &There = Paths[Current->Body.itemOf(Start)];
    ++There.Count;
    There.Nodes.insert(Start);
  }
  // However deep this is, its own items must be laid out.
  SaveAndRestore Shallow(Depth, std::min(Depth, DeepestBranch - 1));
  return sequence(std::move(Paths));
}

/// Whether the loop that \p Latch ends a turn of is to be unrolled.
static spv::LoopControl controlAt(const BasicBlock &Latch) {
  const MDNode *Hints =
      Latch.getTerminator()->getMetadata(LLVMContext::MD_loop);
  for (unsigned I = 1; Hints && I < Hints->getNumOperands(); ++I)
    if (const auto *Row = findRow(
            LoopHints, &LoopHintRow::Name,
            stringAt(dyn_cast_or_null<MDNode>(Hints->getOperand(I)), 0));
        Row && (Row->Bit == spv::LoopControl::Unroll ||
                Row->Bit == spv::LoopControl::DontUnroll))
      return Row->Bit;
  return spv::LoopControl::None;
}

Pending Structurer::placeLoop(const Region::Item &Loop) {
  if (Current->Loops == limits::Nesting) {
    IsTooDeep = true;
    B.CreateUnreachable();
    return {};
  }
  Region Body = Region::of(Graph, Loop, Current->Loops);
  Level Inner{Body, newBlock(), newBlock(), Current->Loops + 1};
  Header Top{newBlock(), Inner.Merge, Inner.Continue, spv::LoopControl::None};
  Pending Exits;
  for (unsigned From : Loop.Nodes)
    for (unsigned To : Graph[From].Successors)
      if (int Destination = Body.destination(From, To);
          Destination == Region::Break)
        arrive(Exits, From, To);
      else if (Destination == Region::Continue)
        Top.Control = controlAt(*Graph[From].Block);
  Headers.push_back(Top);

  BasicBlock *First = newBlock();
  for (BasicBlock *Block : {Top.Block, First}) {
    B.CreateBr(Block);
    open(Block);
  }
  {
    SaveAndRestore<const Level *> Inside(Current, &Inner);
    placeBody();
  }
  open(Inner.Continue);
  B.CreateBr(Top.Block);
  open(Inner.Merge);
  if (Exits.empty())
    B.CreateUnreachable();
  return Exits;
}

void Structurer::markHeaders() {
  for (const Header &H : Headers) {
    B.SetInsertPoint(H.Block->getTerminator());
    Values Operands = {BlockAddress::get(H.Merge)};
    if (H.Continue)
      Operands.push_back(BlockAddress::get(H.Continue));
    Operands.push_back(B.getInt32(spv::word(H.Control)));
    emitInstruction(B,
                    H.Continue ? spv::Op::LoopMerge : spv::Op::SelectionMerge,
                    B.getVoidTy(), Operands);
  }
}

/// Blocks run in the order that they did, but one that dominated another may no
/// longer. The values that it passed on go through a variable.
static void restoreDominance(Function &F) {
  DominatorTree Dominators(F);
  SmallVector<Instruction *> Stranded;
  for (Instruction &I : instructions(F))
    if (any_of(I.users(), [&](User *U) {
          return !Dominators.dominates(I.getParent(),
                                       cast<Instruction>(U)->getParent());
        }))
      Stranded.push_back(&I);
  for (Instruction *I : Stranded)
    DemoteRegToStack(*I, /*VolatileLoads=*/false, F.getEntryBlock().begin());
}

/// A variable may need a phi in every block. Where that would be many, those of
/// numbers are left to the driver, as a compiler of GLSL leaves them.
static void promoteIfCheap(Function &F, const AllocaInst *Next) {
  constexpr size_t MostPhis = 1 << 12;
  size_t Variables = count_if(F.getEntryBlock(), IsaPred<AllocaInst>);
  bool IsCheap = Variables * F.size() <= MostPhis;
  promoteVariables(F, [&](const AllocaInst &Slot) {
    Type *T = Slot.getAllocatedType();
    return IsCheap || &Slot == Next ||
           !(T->isIntOrIntVectorTy() || T->isFPOrFPVectorTy());
  });
}

Error Structurer::run() {
  Region Body(Graph);
  Level Outermost{Body, nullptr, nullptr, 0};
  Current = &Outermost;
  open(newBlock());
  Next = B.CreateAlloca(B.getInt32Ty(), nullptr, "next");
  placeBody();
  if (IsTooDeep)
    return overLimit(
        locate(F),
        "loops, or barriers that a turn of one loop may skip, are nested",
        limits::Nesting, "levels");
  for (const Node &N : Graph)
    N.Block->dropAllReferences();
  for (const Node &N : Graph)
    N.Block->eraseFromParent();
  restoreDominance(F);
  promoteIfCheap(F, Next);
  markHeaders();
  return Error::success();
}

static Error structure(Function &F, const Options &) {
  // Vulkan has no use for these, and no way to say most.
  F.setAttributes({});
  DISubprogram *Source = F.getSubprogram();
  F.clearMetadata();
  F.setSubprogram(Source);
  EliminateUnreachableBlocks(F);
  if (hasSingleElement(F))
    return Error::success();
  removePhisAndSwitches(F);
  return Structurer(F).run();
}

const PassRow vulkan::Structure = {"spirv-vulkan-structure", structure};
