//===- ControlFlow.h - Read branches, phis and loop hints -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_CONTROLFLOW_H
#define LLVM_SPIRV_READER_CONTROLFLOW_H

#include "libSPIRV/Module.h"

namespace llvm {
class BasicBlock;
class CallInst;
class PHINode;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;

/// What can be translated only once all the blocks of a function are there.
class ControlFlowReader {
public:
  explicit ControlFlowReader(FunctionReader &FR) : FR(FR) {}

  /// Null, after a report, unless \p Label is a block of this function.
  BasicBlock *block(spv::Id Label);

  void addPhi(PHINode *Phi, const spv::Instruction &I) {
    Phis.emplace_back(Phi, &I);
  }
  void addLoop(BasicBlock *Block, const spv::Instruction &I) {
    Loops.emplace_back(Block, &I);
  }
  /// A null \p Marker is one that IR cannot express. The others are then
  /// dropped too, since a variable's last marker may be the missing one.
  void addLifetime(CallInst *Marker) { Lifetimes.push_back(Marker); }

  void finish();

private:
  void completePhi(PHINode &Phi, const spv::Instruction &I);
  void attachLoopHints();

  FunctionReader &FR;
  SmallVector<std::pair<PHINode *, const spv::Instruction *>> Phis;
  SmallVector<std::pair<BasicBlock *, const spv::Instruction *>> Loops;
  SmallVector<CallInst *> Lifetimes;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_CONTROLFLOW_H
