//===- Handles.h - Handles as pointers, for LLVM 19 -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_HANDLES_H
#define LLVM_SPIRV_TRANSLATE_HANDLES_H

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Turns the images, samplers and events of the reader's IR into the pointers
/// that they mangle as.
void usePointersForHandles(Module &M);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_HANDLES_H
