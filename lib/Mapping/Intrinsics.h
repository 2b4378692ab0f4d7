//===- Intrinsics.h - Intrinsics that are one instruction -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_INTRINSICS_H
#define LLVM_SPIRV_MAPPING_INTRINSICS_H

#include "libSPIRV/Grammar.h"

#include "llvm/IR/Intrinsics.h"

namespace llvm::spirv {

/// An element-wise intrinsic with an OpenCL.std instruction. The instruction
/// takes the leading arguments; any others only permit poison.
struct IntrinsicRow {
  Intrinsic::ID ID;
  spv::OpenCLStd Inst;
};

const IntrinsicRow *findIntrinsic(Intrinsic::ID ID);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_INTRINSICS_H
