//===- Quirks.h - Faults in modules that are in use -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Khronos translator writes these, and reads past them itself. The parser
// mends them in that translator's modules alone.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_LIBSPIRV_QUIRKS_H
#define LLVM_SPIRV_LIBSPIRV_QUIRKS_H

#include "libSPIRV/Module.h"

namespace llvm::spirv::spv {

/// Raises the bound above \p Used, if a module of \p Words could have that id.
void mendBound(Module &M, Id Used, size_t Words);

/// How many of \p Operands belong to their instruction.
size_t trueSize(Op Opcode, ArrayRef<Word> Operands);

/// \p I has not been checked against the grammar yet.
void mendOperands(Module &M, Instruction &I);

} // namespace llvm::spirv::spv

#endif // LLVM_SPIRV_LIBSPIRV_QUIRKS_H
