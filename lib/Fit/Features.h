//===- Features.h - Finds what an environment may forbid --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_FIT_FEATURES_H
#define LLVM_SPIRV_FIT_FEATURES_H

#include "libSPIRV/Requirements.h"

#include "llvm/ADT/DenseSet.h"

namespace llvm::spirv {

/// Finds the features that the instructions of a module need.
class FeatureFinder {
public:
  FeatureFinder(const spv::Module &SPV, spv::Requirements &Needs);

  /// Takes the instructions in the module's order.
  void add(const spv::Instruction &I);

private:
  void findCycles();
  void addImageType(const spv::Instruction &I);
  void addImageAccess(const spv::Instruction &I);
  void addExecutionScope(const spv::Instruction &I);
  void addMemoryOrder(const spv::Instruction &I, spv::MemoryOperands At);
  void addArgument(const spv::Instruction &I);

  const spv::Module &SPV;
  spv::Requirements &Needs;
  /// The function that the instructions are in.
  spv::Id Function = 0;
  /// The entry points that the host launches.
  DenseSet<uint64_t> Kernels;
  /// The parameters that point to a value which the host sets.
  DenseSet<uint64_t> ByValue;
  /// The results of the calls that close a cycle.
  DenseSet<uint64_t> RecursiveCalls;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_FIT_FEATURES_H
