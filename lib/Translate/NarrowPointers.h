//===- NarrowPointers.h - Pointers that a target makes shorter ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_NARROWPOINTERS_H
#define LLVM_SPIRV_TRANSLATE_NARROWPOINTERS_H

#include "Support/Error.h"

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Prepares the reader's IR for a target on which pointers to the standard
/// address spaces \p Narrow are shorter than generic ones.
Error hideNarrowPointers(Module &M, ArrayRef<unsigned> Narrow);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_NARROWPOINTERS_H
