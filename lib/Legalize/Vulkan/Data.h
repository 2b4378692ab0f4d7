//===- Data.h - The blocks that hold global variables -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host fills one buffer with the constants that are indexed at run time,
// and one with the variables. A constant goes with the variables if it holds an
// address, or if an initialiser holds its own.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LEGALIZE_VULKAN_DATA_H
#define LLVM_SPIRV_LEGALIZE_VULKAN_DATA_H

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Error.h"

#include <string>

namespace llvm {
class Constant;
class GlobalVariable;
class Module;
} // namespace llvm

namespace llvm::spirv::vulkan {

struct DataBlock {
  MapVector<GlobalVariable *, uint64_t> Offsets;
  std::string Bytes;
  /// Each is the offset that a pointer leads to, and the offset that holds it.
  SmallVector<std::pair<uint64_t, uint64_t>> Relocations;
};

struct ProgramData {
  DataBlock Constants, Variables;

  static Expected<ProgramData> of(Module &M);
};

} // namespace llvm::spirv::vulkan

#endif // LLVM_SPIRV_LEGALIZE_VULKAN_DATA_H
