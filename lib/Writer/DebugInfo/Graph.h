//===- Graph.h - Write debug nodes in order -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Debug metadata is a graph with cycles, but an instruction must follow its
// operands. The walk is depth-first, with a stack of its own. What it does with
// an edge that closes a cycle depends on the format:
//
//  - OpenCL.DebugInfo.100 lets a composite precede its members, which breaks
//    nearly every cycle before it forms.
//  - SPV_KHR_relaxed_extended_instruction allows any forward reference.
//  - Otherwise the edge goes to a stub: a forward declaration of a composite,
//    or a copy of another type that leads only to such declarations.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_DEBUGINFO_GRAPH_H
#define LLVM_SPIRV_WRITER_DEBUGINFO_GRAPH_H

#include "Writer/DebugInfo/Describer.h"

namespace llvm::spirv::debug {

class Graph {
public:
  Graph(ModuleWriter &W, Encoder &Out, Describer &Nodes);

  /// Writes \p N and all that it needs. Zero if the format cannot say it.
  spv::Id get(const MDNode *N);
  /// Writes the nodes that those written so far have brought up.
  void flush();

private:
  /// A node, and whether this is its stub.
  using Key = PointerIntPair<const MDNode *, 1, bool>;

  struct State {
    /// May be handed out before the instruction is written.
    spv::Id Ref = 0;
    enum : uint8_t { New, Open, Done } Progress = New;
  };

  struct Frame {
    Key Which;
    Description D;
    /// Whether unfinished types are to be reached through their stubs.
    bool WantsStubs;
    bool LooksAhead = false;
    size_t Next = 0;
  };

  void open(Key Which, bool WantsStubs);
  void close();
  /// Gives \p Edge of the top frame its id, or opens a frame that leads to it.
  void follow(Operand &Edge);
  spv::Id reserve(const MDNode *N);
  bool liesInOpenScope(const MDNode *N) const;
  spv::Id substitute(const Operand &Edge);

  ModuleWriter &W;
  Encoder &Out;
  Describer &Nodes;
  bool AllowsForwardReferences;
  DenseMap<Key, State> States;
  SmallVector<Frame, 0> Stack;
};

} // namespace llvm::spirv::debug

#endif // LLVM_SPIRV_WRITER_DEBUGINFO_GRAPH_H
