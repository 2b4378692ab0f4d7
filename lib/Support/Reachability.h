//===- Reachability.h - Many searches of one graph ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_SUPPORT_REACHABILITY_H
#define LLVM_SPIRV_SUPPORT_REACHABILITY_H

#include "llvm/ADT/SmallVector.h"

#include <vector>

namespace llvm::spirv {

/// Finds the targets that can be reached from a node of a directed graph.
///
/// A search from each of many nodes would take their number times the size of
/// the graph. So the first search to pass a node gives it shortcuts over the
/// successors that have few of their own.
class Reachability {
public:
  using Node = unsigned;

  /// A target has no edges.
  Node addNode(bool IsTarget = false);
  /// Not after the first search.
  void addEdge(Node From, Node To) { Nodes[From].Next.push_back(To); }

  SmallVector<Node> targetsFrom(Node Start);

private:
  struct Info {
    SmallVector<Node, 2> Next;
    bool IsTarget = false, IsEntered = false, HasShortcuts = false;
  };

  void addShortcuts(Node N);
  void addShortcutsBelow(Node Start);

  std::vector<Info> Nodes;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_SUPPORT_REACHABILITY_H
