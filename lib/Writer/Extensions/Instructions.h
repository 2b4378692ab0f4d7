//===- Instructions.h - Calls that extensions define ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of extensions for which the generic treatment of a call, in
// Builtins/Friendly.cpp, is not enough.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_WRITER_EXTENSIONS_INSTRUCTIONS_H
#define LLVM_SPIRV_WRITER_EXTENSIONS_INSTRUCTIONS_H

#include "Writer/Builtins/BuiltinCall.h"

namespace llvm::spirv {

// Abort.cpp
Val writeAbort(const BuiltinCall &C);

// CooperativeMatrices.cpp

/// __spirv_AccessChain(matrix address, index).
Val writeMatrixElementAddress(const BuiltinCall &C);
Val writeMatrixLength(const BuiltinCall &C);
/// What the Khronos translator's reader calls for a constant matrix.
Val writeConstantMatrix(const BuiltinCall &C);
/// The first operand, if \p Opcode loads or stores a matrix.
std::optional<spv::Id> matrixMemoryOperand(const BuiltinCall &C,
                                           spv::Op Opcode);

// MotionEstimation.cpp
Val writeAvcFunction(const BuiltinCall &C);

// NarrowConversions.cpp
Val writeNarrowConversion(const BuiltinCall &C);

// TaskSequences.cpp
Val writeTaskSequenceCreate(const BuiltinCall &C);
Val writeTaskSequenceGet(const BuiltinCall &C);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_WRITER_EXTENSIONS_INSTRUCTIONS_H
