//===- Instructions.h - Instructions of extensions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of extensions for which the generic treatment, in
// Builtins/Friendly.cpp, is not enough.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_EXTENSIONS_INSTRUCTIONS_H
#define LLVM_SPIRV_READER_EXTENSIONS_INSTRUCTIONS_H

#include "Reader/Builtins/CallBuilder.h"

namespace llvm::spirv {

// ArbitraryPrecision.cpp
Handler readArbitraryPrecision;

// CooperativeMatrices.cpp
Handler readMatrixLength;
/// Null unless \p I is an instruction of the core that works on a cooperative
/// matrix, which no instruction of IR can.
Handler *matrixHandlerOf(FunctionReader &FR, const spv::Instruction &I);

// MotionEstimation.cpp
Handler readAvcInstruction;

// NarrowConversions.cpp
/// Null unless what \p I does depends on the format of an 8- or 4-bit number.
Handler *narrowHandlerOf(FunctionReader &FR, const spv::Instruction &I);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_INSTRUCTIONS_H
