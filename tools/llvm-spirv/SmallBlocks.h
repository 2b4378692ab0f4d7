//===- SmallBlocks.h - The tool's operator new ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVM_SPIRV_SMALLBLOCKS_H
#define LLVM_SPIRV_LLVM_SPIRV_SMALLBLOCKS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm::spirv {

/// Has operator new take small blocks from \p Memory, which must be aligned as
/// malloc() aligns. Call it once. From then on, only one thread may allocate at
/// a time.
void takeSmallBlocksFrom(MutableArrayRef<char> Memory);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LLVM_SPIRV_SMALLBLOCKS_H
