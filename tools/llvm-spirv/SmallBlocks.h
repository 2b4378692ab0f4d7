//===- SmallBlocks.h - The tool's operator new ------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVM_SPIRV_SMALLBLOCKS_H
#define LLVM_SPIRV_LLVM_SPIRV_SMALLBLOCKS_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm::spirv {

/// Has operator new keep small blocks in slabs, as long as malloc() gives those
/// from \p Heap. Call it once. From then on, only one thread may allocate at a
/// time.
void takeSmallBlocksFrom(ArrayRef<char> Heap);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LLVM_SPIRV_SMALLBLOCKS_H
