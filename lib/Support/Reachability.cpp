//===- Reachability.cpp - Many searches of one graph ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/Reachability.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::spirv;

/// The most edges that are copied in place of one.
static constexpr unsigned Few = 32;

Reachability::Node Reachability::addNode(bool IsTarget) {
  Nodes.emplace_back().IsTarget = IsTarget;
  return Nodes.size() - 1;
}

void Reachability::addShortcuts(Node N) {
  SmallSetVector<Node, Few> Merged;
  for (Node Successor : Nodes[N].Next) {
    const Info &Next = Nodes[Successor];
    // In a cycle, a successor may not be finished.
    if (Next.HasShortcuts && !Next.IsTarget && Next.Next.size() <= Few)
      Merged.insert(Next.Next.begin(), Next.Next.end());
    else
      Merged.insert(Successor);
  }
  Nodes[N].Next.assign(Merged.begin(), Merged.end());
  Nodes[N].HasShortcuts = true;
}

void Reachability::addShortcutsBelow(Node Start) {
  // Each node on the path, with the number of its edges that have been taken.
  SmallVector<std::pair<Node, unsigned>> Path;
  auto Enter = [&](Node N) {
    if (!std::exchange(Nodes[N].IsEntered, true))
      Path.emplace_back(N, 0);
  };
  for (Enter(Start); !Path.empty();) {
    auto &[N, Taken] = Path.back();
    if (Taken != Nodes[N].Next.size())
      Enter(Nodes[N].Next[Taken++]);
    else
      addShortcuts(Path.pop_back_val().first);
  }
}

SmallVector<Reachability::Node> Reachability::targetsFrom(Node Start) {
  addShortcutsBelow(Start);
  SmallSetVector<Node, Few> Seen;
  Seen.insert(Start);
  SmallVector<Node> Targets;
  for (size_t I = 0; I != Seen.size(); ++I) {
    const Info &Here = Nodes[Seen[I]];
    if (Here.IsTarget)
      Targets.push_back(Seen[I]);
    Seen.insert(Here.Next.begin(), Here.Next.end());
  }
  return Targets;
}
