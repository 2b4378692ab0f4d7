//===- Dominance.cpp - Dominance among numbered blocks --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Dominance.h"

#include "llvm/ADT/GraphTraits.h"
#include "llvm/ADT/iterator.h"
#include "llvm/Support/GenericDomTree.h"
#include "llvm/Support/GenericDomTreeConstruction.h"

using namespace llvm;
using spirv::spv::verify::Dominance;
using Node = Dominance::Node;

// LLVM's generic algorithms fix these names.
// NOLINTBEGIN(readability-identifier-naming)
namespace {
template <SmallVector<Node *, 2> Node::*Edges> struct EdgeTraits {
  using NodeRef = Node *;
  using ChildIteratorType = Node **;

  static Node **child_begin(Node *N) { return (N->*Edges).begin(); }
  static Node **child_end(Node *N) { return (N->*Edges).end(); }
};
} // namespace

template <> struct llvm::GraphTraits<Node *> : EdgeTraits<&Node::Successors> {};
template <>
struct llvm::GraphTraits<Inverse<Node *>> : EdgeTraits<&Node::Predecessors> {};

template <> struct llvm::GraphTraits<Dominance *> : GraphTraits<Node *> {
  using nodes_iterator = pointer_iterator<std::vector<Node>::iterator>;

  static Node *getEntryNode(Dominance *Graph) { return &Graph->front(); }
  static nodes_iterator nodes_begin(Dominance *Graph) {
    return nodes_iterator(Graph->Nodes.begin());
  }
  static nodes_iterator nodes_end(Dominance *Graph) {
    return nodes_iterator(Graph->Nodes.end());
  }
};
// NOLINTEND(readability-identifier-naming)

bool Dominance::holdsForAll(ArrayRef<std::pair<uint32_t, uint32_t>> Pairs) {
  DomTreeBase<Node> Tree;
  Tree.recalculate(*this);
  Tree.updateDFSNumbers();
  return all_of(Pairs, [&](std::pair<uint32_t, uint32_t> Pair) {
    return Tree.dominates(&Nodes[Pair.first], &Nodes[Pair.second]);
  });
}
