//===- FunctionChecker.h - The shape of a function ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_VERIFY_FUNCTIONCHECKER_H
#define LLVM_SPIRV_LIBSPIRV_VERIFY_FUNCTIONCHECKER_H

#include "libSPIRV/Verify/Signatures.h"
#include "llvm/ADT/DenseSet.h"

namespace llvm::spirv::spv::verify {

/// Follows the instructions of functions, and checks their order. At the end of
/// each function it checks what may refer forward: branches, merges and phis.
class FunctionChecker {
public:
  explicit FunctionChecker(const Facts &Known) : Known(Known) {}

  /// Whether add() has to see \p Opcode even where isInBody().
  static bool shapesFunction(Op Opcode);

  /// Whether a block is open and past its phis and variables.
  bool isInBody() const { return State == InBody; }
  bool isInFunction() const { return State != Outside; }

  /// \p S is about to be appended to the functions.
  Fault add(const Subject &S, Id Result);

  /// The number of the latest block, counted through the module.
  uint32_t currentBlock() const { return FirstBlock + Blocks.size() - 1; }

  struct FunctionInfo {
    Id Ref;
    bool HasBody;
  };
  ArrayRef<FunctionInfo> functions() const { return Functions; }
  /// Whether some conditional branch has one target twice.
  bool hasIdleBranch() const { return HasIdleBranch; }

private:
  struct Block {
    /// The positions of its label and its terminator among the functions.
    uint32_t Begin, End;
  };
  /// The positions of two blocks in Blocks.
  struct Edge {
    uint32_t From, To;
  };

  Fault addToBlock(const Subject &S);
  Fault finish();
  std::optional<uint32_t> blockOf(Id Label) const;
  Fault findEdges();
  Fault checkPhis();
  Fault checkMerges() const;
  Fault checkSampledImages() const;

  const Facts &Known;
  enum : uint8_t {
    Outside,
    InParameters,
    BetweenBlocks,
    /// Where the variables of the first block go, or the phis of another.
    AtBlockStart,
    InBody,
    AfterMerge,
  } State = Outside;
  bool HasIdleBranch = false;
  std::vector<FunctionInfo> Functions;

  // These describe the current function.
  Id Returned = 0;
  ArrayRef<Id> ParametersLeft;
  uint32_t FirstBlock = 0;
  std::vector<Block> Blocks;
  std::vector<Edge> Edges;
  /// Each phi or merge: its block, and its position among the functions.
  std::vector<std::pair<uint32_t, uint32_t>> Phis, Merges;
  /// The results of OpSampledImage.
  SmallDenseSet<uint64_t, 16> SampledImages;
};

} // namespace llvm::spirv::spv::verify

#endif // LLVM_SPIRV_LIBSPIRV_VERIFY_FUNCTIONCHECKER_H
