//===- Regions.cpp - A graph of blocks as nested loops --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Regions.h"

#include "Legalize/Vulkan/Emit.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SCCIterator.h"

using namespace llvm;
using namespace llvm::spirv::vulkan;

namespace {
/// A node of a region, with the edges that stay inside one turn.
struct Vertex {
  unsigned Number = 0;
  SmallVector<const Vertex *, 2> Next;
};
} // namespace

// NOLINTBEGIN(readability-identifier-naming): LLVM chose these names.
template <> struct llvm::GraphTraits<const Vertex *> {
  using NodeRef = const Vertex *;
  using ChildIteratorType = const NodeRef *;
  static NodeRef getEntryNode(NodeRef V) { return V; }
  static ChildIteratorType child_begin(NodeRef V) { return V->Next.begin(); }
  static ChildIteratorType child_end(NodeRef V) { return V->Next.end(); }
};
// NOLINTEND(readability-identifier-naming)

std::vector<Node> spirv::vulkan::graphOf(Function &F) {
  std::vector<Node> Graph;
  DenseMap<const BasicBlock *, unsigned> Numbers;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    Numbers[Block] = Graph.size();
    auto Meets = [](const Instruction &I) {
      return isa<CallInst>(I) && cast<CallInst>(I).hasFnAttr(Together);
    };
    auto Shuffles = [](const Instruction &I) {
      return opcodeOf(&I) >= spv::Op::GroupNonUniformShuffle &&
             opcodeOf(&I) <= spv::Op::GroupNonUniformShuffleDown;
    };
    Graph.push_back(
        {Block, {}, any_of(*Block, Meets), any_of(*Block, Shuffles)});
  }
  for (Node &N : Graph)
    for (const BasicBlock *Next : successors(N.Block))
      N.Successors.insert(Numbers[Next]);
  return Graph;
}

bool Region::isCut(unsigned From, unsigned To) const {
  return (Where.Edges == Cut::Into && To == Where.Pivot) ||
         (Where.Edges == Cut::OutOf && From == Where.Pivot) ||
         (Where.Edges == Cut::Backward && To <= From);
}

int Region::destination(unsigned From, unsigned To) const {
  if (!ItemOf.contains(To))
    return Break;
  return isCut(From, To) ? Continue : itemOf(To);
}

/// Until this is done, ItemOf has the position of each node in \p Nodes.
void Region::findItems(ArrayRef<unsigned> Nodes) {
  std::vector<Vertex> Vertices(Nodes.size());
  for (auto [V, From] : zip(Vertices, Nodes)) {
    V.Number = From;
    // The search then gives the first successor first.
    for (unsigned To : reverse(Graph[From].Successors))
      if (int Position = destination(From, To); Position >= 0)
        V.Next.push_back(&Vertices[Position]);
      else if (Position == Continue)
        Starts.insert(To);
  }
  Vertex Root;
  for (unsigned Start : Starts)
    Root.Next.push_back(&Vertices[itemOf(Start)]);
  for (auto Part = scc_begin<const Vertex *>(&Root); Part->front() != &Root;
       ++Part) {
    Item &New = Items.emplace_back();
    New.IsLoop = Part.hasCycle();
    for (const Vertex *V : *Part)
      New.Nodes.push_back(V->Number);
    sort(New.Nodes);
  }
  std::reverse(Items.begin(), Items.end());
  for (auto [Index, Found] : enumerate(Items))
    for (unsigned Number : Found.Nodes)
      ItemOf[Number] = static_cast<int>(Index);
}

Region::Region(ArrayRef<Node> Graph, const Item &Whole, Cut Where)
    : Graph(Graph), Where(Where) {
  for (auto [Position, Number] : enumerate(Whole.Nodes))
    ItemOf[Number] = static_cast<int>(Position);
  Starts.insert(Whole.Entries.begin(), Whole.Entries.end());
  findItems(Whole.Nodes);
  auto Arrive = [&](unsigned To) {
    Items[itemOf(To)].Entries.insert(To);
    ++Items[itemOf(To)].Arrivals;
  };
  for_each(Starts, Arrive);
  for (unsigned From : Whole.Nodes)
    for (unsigned To : Graph[From].Successors)
      if (int Target = destination(From, To);
          Target >= 0 && Target != itemOf(From))
        Arrive(To);
}

static Region::Item wholeOf(ArrayRef<Node> Graph) {
  Region::Item Whole;
  append_range(Whole.Nodes, seq<unsigned>(Graph.size()));
  Whole.Entries.insert(0);
  return Whole;
}

Region::Region(ArrayRef<Node> Graph)
    : Region(Graph, wholeOf(Graph), {Cut::Nothing, 0}) {}

bool Region::passesOnceEachTurn(unsigned Number) const {
  if (Items[itemOf(Number)].IsLoop)
    return false;
  SmallSetVector<unsigned, 16> Reached(Starts.begin(), Starts.end());
  for (size_t I = 0; I != Reached.size(); ++I) {
    unsigned From = Reached[I];
    if (From == Number)
      continue;
    for (unsigned To : Graph[From].Successors) {
      if (destination(From, To) == Continue)
        return false;
      if (destination(From, To) != Break)
        Reached.insert(To);
    }
  }
  return true;
}

/// Whether every back edge can be reached from node \p Number in the same turn.
/// If not, there may be an inner loop that starts at the same block.
bool Region::leadsToEveryLatch(unsigned Number,
                               ArrayRef<unsigned> Nodes) const {
  SmallSetVector<unsigned, 16> Reached;
  Reached.insert(Number);
  for (size_t I = 0; I != Reached.size(); ++I)
    for (unsigned To : Graph[Reached[I]].Successors)
      if (destination(Reached[I], To) >= 0)
        Reached.insert(To);
  return all_of(Nodes, [&](unsigned From) {
    return Reached.contains(From) ||
           !Graph[From].Successors.contains(Where.Pivot);
  });
}

Region Region::of(ArrayRef<Node> Graph, const Item &Loop, unsigned Depth) {
  auto Meetings = to_vector(make_filter_range(
      Loop.Nodes, [&](unsigned N) { return Graph[N].IsMeetingPoint; }));
  // A machine whose states all lead to each other would nest once for each.
  constexpr unsigned MostNaturalLoops = 32;
  if (Meetings.empty() && Depth >= MostNaturalLoops)
    return {Graph, Loop, {Cut::Backward, 0}};
  Region Natural(Graph, Loop, {Cut::Into, *min_element(Loop.Entries)});
  // Work-items may get to a barrier in different turns of the natural loop, as
  // when the optimiser has merged two loops. Then a turn ends just after it.
  if (!Meetings.empty())
    return Loop.Entries.size() == 1 &&
                   any_of(Meetings,
                          [&](unsigned N) {
                            return Natural.passesOnceEachTurn(N);
                          })
               ? Natural
               : Region(Graph, Loop, {Cut::OutOf, Meetings.front()});
  // Unlike a barrier, a shuffle may be skipped by some work-items. So a turn
  // ends after one only if the loop looks like two that were merged.
  const auto *Shuffle =
      find_if(Loop.Nodes, [&](unsigned N) { return Graph[N].Exchanges; });
  if (Shuffle == Loop.Nodes.end() ||
      Natural.Items[Natural.itemOf(*Shuffle)].IsLoop ||
      Natural.leadsToEveryLatch(*Shuffle, Loop.Nodes))
    return Natural;
  return {Graph, Loop, {Cut::OutOf, *Shuffle}};
}
