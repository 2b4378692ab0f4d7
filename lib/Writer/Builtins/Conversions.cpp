//===- Conversions.cpp - Write convert_* functions ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

void spirv::decorateConversion(const BuiltinCall &C, Val Result, bool Saturate,
                               bool Round) {
  spv::Builder &SPV = C.FW.W.SPV;
  if (Saturate && C.Info.Saturated)
    SPV.decorate(Result, spv::Decoration::SaturatedConversion);
  if (Round && C.Info.Rounding)
    SPV.decorate(Result, {spv::Decoration::FPRoundingMode, *C.Info.Rounding});
}

/// OpNop if the bits stay as they are.
static Op conversionOf(const BuiltinCall &C) {
  Type *From = C.type(0), *To = C.resultType();
  bool FromUnsigned = C.Info.classOf(0) == ScalarType::Unsigned;
  bool ToUnsigned = C.Info.Result->is(ScalarType::Unsigned);
  if (From->isFPOrFPVectorTy() && To->isIntOrIntVectorTy())
    return ToUnsigned ? Op::ConvertFToU : Op::ConvertFToS;
  if (From->isFPOrFPVectorTy())
    return From == To ? Op::Nop : Op::FConvert;
  if (To->isFPOrFPVectorTy())
    return FromUnsigned ? Op::ConvertUToF : Op::ConvertSToF;
  if (C.Info.Saturated && FromUnsigned != ToUnsigned)
    return FromUnsigned ? Op::SatConvertUToS : Op::SatConvertSToU;
  if (From == To)
    return Op::Nop;
  return FromUnsigned ? Op::UConvert : Op::SConvert;
}

Val spirv::writeConversion(const BuiltinCall &C) {
  Type *To = C.resultType();
  if (C.size() != 1 || To != C.Info.Result->get(To->getContext()) ||
      lanesOf(C.type(0)) != lanesOf(To) || C.type(0)->isIntOrIntVectorTy(1) ||
      !(C.type(0)->isIntOrIntVectorTy() || C.type(0)->isFPOrFPVectorTy()))
    return C.mismatch();
  Op Opcode = conversionOf(C);
  if (Opcode == Op::Nop)
    return C.value(0);

  Val Result = C.emit(Opcode, C.value(0));
  // OpenCL C takes a rounding mode between integers, where it means nothing.
  bool ToInteger = To->isIntOrIntVectorTy();
  decorateConversion(C, Result,
                     ToInteger && Opcode != Op::SatConvertUToS &&
                         Opcode != Op::SatConvertSToU,
                     !ToInteger || C.type(0)->isFPOrFPVectorTy());
  return Result;
}
