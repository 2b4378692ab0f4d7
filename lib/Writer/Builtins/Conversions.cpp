//===- Conversions.cpp - Write convert_* functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Conversions.h"
#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

void spirv::decorateConversion(const BuiltinCall &C, Val Result, bool Saturate,
                               bool Round) {
  spv::Builder &SPV = C.FW.W.SPV;
  const spv::Instruction *I = SPV.module().find(Result);
  auto IsOneOf = [&](ArrayRef<Op> Opcodes) {
    return I && is_contained(Opcodes, I->Opcode);
  };
  // A name may have a suffix that means nothing for its types.
  if (IsOneOf({Op::SatConvertSToU, Op::SatConvertUToS}))
    return;
  if (Saturate && C.Info.Saturated &&
      !IsOneOf({Op::FConvert, Op::ConvertSToF, Op::ConvertUToF}))
    SPV.decorate(Result, spv::Decoration::SaturatedConversion);
  if (Round && C.Info.Rounding && !IsOneOf({Op::SConvert, Op::UConvert}))
    SPV.decorate(Result, {spv::Decoration::FPRoundingMode, *C.Info.Rounding});
}

/// OpNop if the bits stay as they are.
static Op conversionOf(const BuiltinCall &C) {
  auto ClassOf = [](const Type *T, bool IsUnsigned) {
    if (T->isFPOrFPVectorTy())
      return ScalarType::Float;
    return IsUnsigned ? ScalarType::Unsigned : ScalarType::Signed;
  };
  ScalarType::Class From =
      ClassOf(C.type(0), C.Info.classOf(0) == ScalarType::Unsigned);
  ScalarType::Class To =
      ClassOf(C.resultType(), C.Info.Result->is(ScalarType::Unsigned));
  // Between integers, the result's sign matters only to saturation.
  if (From != ScalarType::Float && To != ScalarType::Float && !C.Info.Saturated)
    To = From;
  if (From == To && C.type(0) == C.resultType())
    return Op::Nop;
  return find_if(Conversions,
                 [&](const ConversionRow &Row) {
                   return Row.From == From && Row.To == To;
                 })
      ->Opcode;
}

Val spirv::writeConversion(const BuiltinCall &C) {
  Op Opcode = conversionOf(C);
  if (Opcode == Op::Nop)
    return C.value(0);

  Val Result = C.emit(Opcode, C.value(0));
  decorateConversion(C, Result, /*Saturate=*/true, /*Round=*/true);
  return Result;
}
