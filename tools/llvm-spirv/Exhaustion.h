//===- Exhaustion.h - A message when a resource runs out ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LLVM_SPIRV_EXHAUSTION_H
#define LLVM_SPIRV_LLVM_SPIRV_EXHAUSTION_H

namespace llvm::spirv {

/// Has the process end with a message and status 1, not by a signal, if it runs
/// out of memory or stack; and has a write fail if its pipe is closed or its
/// file too large. Call it once, from main(), after enabling crash recovery.
void handleExhaustion();

} // namespace llvm::spirv

#endif // LLVM_SPIRV_LLVM_SPIRV_EXHAUSTION_H
