//===- Rounding.h - Directed rounding of arithmetic -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_READER_ROUNDING_H
#define LLVM_SPIRV_READER_ROUNDING_H

#include "libSPIRV/Module.h"

namespace llvm {
class Value;
} // namespace llvm

namespace llvm::spirv {

class FunctionReader;

/// Whether \p Opcode converts numbers. Its decorations then go into the name of
/// a builtin.
constexpr bool isNumericConversion(spv::Op Opcode) {
  return (Opcode >= spv::Op::ConvertFToU && Opcode <= spv::Op::FConvert) ||
         Opcode == spv::Op::SatConvertSToU || Opcode == spv::Op::SatConvertUToS;
}

/// Whether SPV_INTEL_rounded_divide_sqrt lets \p I have a rounding mode.
bool isDivisionOrRoot(const spv::Module &SPV, const spv::Instruction &I);

/// The value of \p I, if it asks for a directed rounding that IR's \p Result
/// does not have. Otherwise \p Result.
Value *applyRounding(FunctionReader &FR, const spv::Instruction &I,
                     Value *Result);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_READER_ROUNDING_H
