//===- ControlFlow.h - Write blocks, branches and phis --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_CONTROLFLOW_H
#define LLVM_SPIRV_WRITER_CONTROLFLOW_H

#include "Writer/Extensions/LoopControls.h"
#include "Writer/Types.h"
#include "libSPIRV/Words.h"

#include <vector>

namespace llvm {
class BasicBlock;
class BranchInst;
class Function;
class Instruction;
class PHINode;
class SwitchInst;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

class ControlFlowWriter {
public:
  explicit ControlFlowWriter(FunctionWriter &FW) : FW(FW), Controls(FW) {}

  /// Labels the reachable blocks, and returns them with each before the blocks
  /// that it dominates.
  ArrayRef<const BasicBlock *> plan(const Function &F);
  void begin(const BasicBlock &Block);
  Val writePhi(const PHINode &Phi);
  Val writeTerminator(const Instruction &I);
  /// Part of writing \p I: what \p Write emits runs only if \p Condition is
  /// false. Nothing outside may use its results, and so it must make no cast.
  void writeUnless(const Instruction &I, Val Condition,
                   function_ref<void()> Write);
  /// Makes the block end in OpAbortKHR, not in the 'unreachable' that is next.
  void abortWith(Val Message) { AbortMessage = Message; }

  /// Completes the phis.
  void finish();

  spv::Id label(const BasicBlock *Block) { return Blocks[Block].Label; }
  spv::Id currentLabel() const { return Current->Label; }

private:
  /// One pair of a phi's operands. The value is written at the end of the
  /// predecessor, since a pointer may need a cast there.
  struct Incoming {
    const Value *V;
    Type *Ty;
    /// The place of the pair in PhiOperands.
    size_t Slot;
  };

  struct BlockInfo {
    spv::Id Label = 0;
    SmallVector<Incoming, 2> Outgoing;
    /// The phi that last took a value from here.
    const PHINode *LastPhi = nullptr;
  };

  struct PhiInfo {
    Type *Ty;
    /// Its part of PhiOperands.
    size_t Slot, Size;
    /// The operands of the OpPhi, once it is written.
    MutableArrayRef<spv::Word> Written;
  };

  void planPhi(const PHINode &Phi);
  void planLoopMerges(const Function &F);
  void writeBranch(const BranchInst &Branch);
  void writeSwitch(const SwitchInst &Switch);

  FunctionWriter &FW;
  std::vector<const BasicBlock *> Order;
  DenseMap<const BasicBlock *, BlockInfo> Blocks;
  const BlockInfo *Current = nullptr;
  /// The latest label. It is not Current's once writeUnless() has split that.
  spv::Id OpenLabel = 0;
  /// Id 0 unless the current block aborts.
  Val AbortMessage;
  /// In the order in which they are written.
  std::vector<PhiInfo> Phis;
  size_t NextPhi = 0;
  std::vector<spv::Word> PhiOperands;

  /// The operands of OpLoopMerge, by loop header. The merge block is zero for a
  /// loop that needs none.
  DenseMap<const BasicBlock *, spv::Words> LoopMerges;
  LoopControlWriter Controls;
  /// Labels of empty merge blocks, for loops without an exit of their own.
  SmallVector<spv::Id> SpareMerges;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_CONTROLFLOW_H
