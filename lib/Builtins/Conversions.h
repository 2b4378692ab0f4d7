//===- Conversions.h - Casts and conversions --------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_CONVERSIONS_H
#define LLVM_SPIRV_BUILTINS_CONVERSIONS_H

#include "Builtins/Signature.h"
#include "libSPIRV/Grammar.h"

#include "llvm/IR/Instruction.h"

namespace llvm::spirv {

struct ConversionRow {
  /// CastOpsEnd if IR has no such cast.
  Instruction::CastOps IR;
  spv::Op Opcode;
  /// How the instruction takes its operand and its result, if they are numbers.
  ScalarType::Class From = ScalarType::Other, To = ScalarType::Other;
};

// The writer searches by cast, or by classes for convert_*; the reader by
// instruction.
// clang-format off
inline constexpr ConversionRow Conversions[] = {
  {Instruction::Trunc, spv::Op::UConvert, ScalarType::Unsigned, ScalarType::Unsigned},
  {Instruction::ZExt, spv::Op::UConvert, ScalarType::Unsigned, ScalarType::Unsigned},
  {Instruction::SExt, spv::Op::SConvert, ScalarType::Signed, ScalarType::Signed},
  {Instruction::FPTrunc, spv::Op::FConvert, ScalarType::Float, ScalarType::Float},
  {Instruction::FPExt, spv::Op::FConvert, ScalarType::Float, ScalarType::Float},
  {Instruction::FPToUI, spv::Op::ConvertFToU, ScalarType::Float, ScalarType::Unsigned},
  {Instruction::FPToSI, spv::Op::ConvertFToS, ScalarType::Float, ScalarType::Signed},
  {Instruction::UIToFP, spv::Op::ConvertUToF, ScalarType::Unsigned, ScalarType::Float},
  {Instruction::SIToFP, spv::Op::ConvertSToF, ScalarType::Signed, ScalarType::Float},
  {Instruction::CastOpsEnd, spv::Op::SatConvertSToU, ScalarType::Signed, ScalarType::Unsigned},
  {Instruction::CastOpsEnd, spv::Op::SatConvertUToS, ScalarType::Unsigned, ScalarType::Signed},
  {Instruction::PtrToInt, spv::Op::ConvertPtrToU},
  {Instruction::IntToPtr, spv::Op::ConvertUToPtr},
  {Instruction::BitCast, spv::Op::Bitcast},
};
// clang-format on

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_CONVERSIONS_H
