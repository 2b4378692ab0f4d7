//===- LoopControls.h - Write the loop hints of extensions ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_INTEL_fpga_loop_controls and SPV_INTEL_unstructured_loop_controls. They
// only guide optimisation, and are left out where they are not allowed.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_LOOPCONTROLS_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_LOOPCONTROLS_H

#include "libSPIRV/Words.h"

#include "llvm/ADT/MapVector.h"

namespace llvm {
class BasicBlock;
class Loop;
class MDNode;
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionWriter;

class LoopControlWriter {
public:
  explicit LoopControlWriter(FunctionWriter &FW) : FW(FW) {}

  /// Whether extend() may have something to add. \p LoopID may be null.
  bool hasHints(const MDNode *LoopID) const;

  /// Adds to \p Control, which is a mask followed by its parameters.
  void extend(const Loop &L, const MDNode &LoopID, spv::Words &Control);

  /// Whether \p L can have its controls without a merge block.
  bool canBeUnstructured(const Loop &L) const;

  /// Emits OpLoopMerge, or OpLoopControlINTEL if the merge block is zero.
  void emit(const BasicBlock &Header, ArrayRef<spv::Word> Operands);

  /// Fills in the arrays, which may be computed after the header.
  void finish();

private:
  struct ArrayList {
    SmallVector<const Value *> Arrays;
    /// The place of the first in the mask and its parameters.
    size_t Offset = 0;
    /// Pairs of an array and its safe distance, once they are written.
    MutableArrayRef<spv::Word> Written;
  };

  FunctionWriter &FW;
  /// By loop header.
  MapVector<const BasicBlock *, ArrayList> Lists;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_LOOPCONTROLS_H
