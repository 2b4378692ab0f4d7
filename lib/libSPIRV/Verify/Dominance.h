//===- Dominance.h - Dominance among numbered blocks ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_DOMINANCE_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_DOMINANCE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/raw_ostream.h"

#include <vector>

namespace llvm::spirv::spv::verify {

/// A graph of blocks, entered at the first, for LLVM's dominator trees.
class Dominance {
public:
  struct Node {
    Dominance *Parent;
    SmallVector<Node *, 2> Successors, Predecessors;

    Dominance *getParent() const { return Parent; }
    void printAsOperand(raw_ostream &, bool) const {}
  };

  explicit Dominance(size_t Count) : Nodes(Count, Node{this}) {}
  Dominance(const Dominance &) = delete;

  void addEdge(uint32_t From, uint32_t To) {
    Nodes[From].Successors.push_back(&Nodes[To]);
    Nodes[To].Predecessors.push_back(&Nodes[From]);
  }
  /// Whether the first block of each pair dominates the second.
  bool holdsForAll(ArrayRef<std::pair<uint32_t, uint32_t>> Pairs);

  Node &front() { return Nodes.front(); }

  std::vector<Node> Nodes;
};

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_DOMINANCE_H
