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

namespace llvm {
class Loop;
} // namespace llvm

namespace llvm::spirv {

// ArbitraryPrecision.cpp
Handler readArbitraryPrecision;

// CooperativeMatrices.cpp
Handler readMatrixLength;
/// If the next operand is the untyped pointer of a load or a store of a matrix,
/// the type to declare it with: the stride then counts components.
Type *untypedMatrixAddress(FunctionReader &FR, Operands &Ops);
/// Null unless \p I is an instruction of the core that works on a cooperative
/// matrix, which no instruction of IR can.
Handler *matrixHandlerOf(FunctionReader &FR, const spv::Instruction &I);

// FPGA.cpp
Handler readFPGAReg;

// InlineAssembly.cpp
Handler readAssemblyCall;
/// Whether \p Opcode declares something for OpAsmCallINTEL, which reads it.
inline bool declaresAssembly(spv::Op Opcode) {
  return Opcode == spv::Op::AsmTargetINTEL || Opcode == spv::Op::AsmINTEL;
}

// LoopControls.cpp
/// Adds the hints for the bits of SPV_INTEL_fpga_loop_controls in \p Mask.
/// \p Parameters starts with those of the first such bit.
void readFPGALoopControls(FunctionReader &FR, const Loop &L, spv::Word Mask,
                          ArrayRef<spv::Word> Parameters,
                          SmallVectorImpl<Metadata *> &Hints);

// MaskedGatherScatter.cpp
Handler readGather, readScatter;

// MotionEstimation.cpp
Handler readAvcInstruction;

// NarrowConversions.cpp
/// Null unless what \p I does depends on the format of an 8- or 4-bit number.
Handler *narrowHandlerOf(FunctionReader &FR, const spv::Instruction &I);

// VariableLengthArrays.cpp
Handler readVariableLengthArray, readSaveMemory, readRestoreMemory;

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_EXTENSIONS_INSTRUCTIONS_H
