//===- Quirks.h - Habits of other producers ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_QUIRKS_H
#define LLVM_SPIRV_READER_QUIRKS_H

#include "Reader/Operands.h"

namespace llvm::spirv {

/// The Khronos translator may write a constant offset in bytes as an index
/// into the base. Then the result's type is not the one that the indices reach.
bool isByteOffset(FunctionReader &FR, Operands &Ops, spv::Id Reached,
                  ArrayRef<Value *> Indices);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_QUIRKS_H
