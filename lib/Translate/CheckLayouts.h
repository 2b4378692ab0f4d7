//===- CheckLayouts.h - Compare memory under two data layouts -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_TRANSLATE_CHECKLAYOUTS_H
#define LLVM_SPIRV_TRANSLATE_CHECKLAYOUTS_H

#include "Support/Error.h"

namespace llvm {
class DataLayout;
class Module;
} // namespace llvm

namespace llvm::spirv {

/// Refuses memory that the data layout of \p M arranges otherwise than \p
/// Standard, whose offsets and sizes the producer has built into the code.
Error checkLayouts(const Module &M, const DataLayout &Standard);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_TRANSLATE_CHECKLAYOUTS_H
