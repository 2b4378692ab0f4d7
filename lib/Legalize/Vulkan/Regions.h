//===- Regions.h - A graph of blocks as nested loops ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A region is the body of a function or of a loop. It has no cycles but those
// inside its items, which are single blocks and inner loops. A cycle becomes a
// region by cutting some of its edges, which then lead to the next turn. This
// works on any graph, and copies no block.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_REGIONS_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_REGIONS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"

#include <vector>

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace llvm::spirv::vulkan {

struct Node {
  BasicBlock *Block;
  /// Without repeats. Nodes are numbered in reverse post-order.
  SmallSetVector<unsigned, 2> Successors;
  /// Whether all the work-items of a group must get here in the same turn.
  bool IsMeetingPoint;
  /// Whether those that get here read each other's values.
  bool Exchanges;
};

std::vector<Node> graphOf(Function &F);

class Region {
public:
  struct Item {
    SmallVector<unsigned, 1> Nodes;
    bool IsLoop = false;
    /// The nodes where control comes in, and the number of ways that it does.
    SmallSetVector<unsigned, 1> Entries;
    unsigned Arrivals = 0;
  };
  /// Where an edge leads, besides to the item of that number.
  enum : int8_t { Break = -2, Continue = -1 };

  /// The body of the function.
  explicit Region(ArrayRef<Node> Graph);
  /// The body of \p Loop, which is within \p Depth others.
  static Region of(ArrayRef<Node> Graph, const Item &Loop, unsigned Depth);

  int destination(unsigned From, unsigned To) const;
  int itemOf(unsigned Number) const { return ItemOf.lookup(Number); }

  /// Each comes after those that lead to it.
  std::vector<Item> Items;
  /// The nodes where a turn may start.
  SmallSetVector<unsigned, 2> Starts;

private:
  struct Cut {
    enum : uint8_t { Nothing, Into, OutOf, Backward } Edges;
    unsigned Pivot;
  };

  Region(ArrayRef<Node> Graph, const Item &Whole, Cut Where);
  bool isCut(unsigned From, unsigned To) const;
  void findItems(ArrayRef<unsigned> Nodes);
  bool passesOnceEachTurn(unsigned Number) const;
  bool leadsToEveryLatch(unsigned Number, ArrayRef<unsigned> Nodes) const;

  ArrayRef<Node> Graph;
  Cut Where;
  DenseMap<unsigned, int> ItemOf;
};

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_REGIONS_H
