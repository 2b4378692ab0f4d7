//===- Conversions.cpp - Conversions that round or saturate ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's own conversions do neither.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Conversions.h"
#include "Legalize/Intrinsics/SoftFloat.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::FPRoundingMode;
using spv::OpenCLStd;

// These are by FPRoundingMode.
static constexpr RoundingMode Modes[] = {
    RoundingMode::NearestTiesToEven, RoundingMode::TowardZero,
    RoundingMode::TowardPositive, RoundingMode::TowardNegative};
static constexpr OpenCLStd ToWhole[] = {OpenCLStd::rint, OpenCLStd::trunc,
                                        OpenCLStd::ceil, OpenCLStd::floor};

static APInt leastOf(unsigned Bits, bool IsSigned) {
  return IsSigned ? APInt::getSignedMinValue(Bits) : APInt::getZero(Bits);
}

static Value *betweenIntegers(LibraryCall &X, bool FromSigned, bool ToSigned,
                              bool Saturates) {
  Value *V = X[0];
  unsigned From = widthOf(V), To = X.Result->getScalarSizeInBits();
  auto Bound = [&](OpenCLStd Inst, const APInt &Limit) {
    V = X.math(Inst, {V, ConstantInt::get(V->getType(), Limit)});
  };
  if (Saturates && FromSigned && (!ToSigned || To < From))
    Bound(OpenCLStd::s_max, leastOf(To, ToSigned).sextOrTrunc(From));
  if (Saturates && To - ToSigned < From - FromSigned)
    Bound(FromSigned ? OpenCLStd::s_min : OpenCLStd::u_min,
          APInt::getLowBitsSet(From, To - ToSigned));
  return X.B.CreateIntCast(V, X.Result, FromSigned);
}

static Value *toInteger(LibraryCall &X, bool IsSigned) {
  IRBuilderBase &B = X.B;
  Value *V = X[0];
  if (X.Info.Rounding && X.Info.Rounding != FPRoundingMode::RTZ)
    V = X.math(ToWhole[spv::word(*X.Info.Rounding)], V);
  auto Cast = IsSigned ? Instruction::FPToSI : Instruction::FPToUI;
  if (!X.Info.Saturated)
    return B.CreateCast(Cast, V, X.Result);
  APInt Least = leastOf(X.Result->getScalarSizeInBits(), IsSigned);
  // The number nearest to a limit that still converts.
  auto Inside = [&](const APInt &Limit) {
    APFloat Bound(V->getType()->getScalarType()->getFltSemantics());
    Bound.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    return ConstantFP::get(V->getType(), Bound);
  };
  Value *Below = B.CreateFCmpOLT(V, Inside(Least));
  Value *Above = B.CreateFCmpOGT(V, Inside(~Least));
  Value *Outside = B.CreateOr(Below, B.CreateFCmpUGT(V, Inside(~Least)));
  Value *Result = B.CreateCast(
      Cast, B.CreateSelect(Outside, ConstantFP::getZero(V->getType()), V),
      X.Result);
  Result = B.CreateSelect(Below, ConstantInt::get(X.Result, Least), Result);
  return B.CreateSelect(Above, ConstantInt::get(X.Result, ~Least), Result);
}

static Value *fromInteger(LibraryCall &X, bool IsSigned, FPRoundingMode Mode) {
  if (Mode == FPRoundingMode::RTE ||
      static_cast<int>(widthOf(X[0])) <= FloatFormat(X.Result).Precision)
    return X.B.CreateCast(IsSigned ? Instruction::SIToFP : Instruction::UIToFP,
                          X[0], X.Result);
  return X.outOfLine(
      (IsSigned ? "signed" : "unsigned") + roundingSuffix(spv::word(Mode)),
      X.Result, X[0], [&](ArrayRef<Value *> A) {
        return SoftFloat(X, X.Result->getScalarType(), Modes[spv::word(Mode)])
            .fromInteger(A[0], IsSigned);
      });
}

Value *vulkan::convertFloat(LibraryCall &X, Value *V, Type *To,
                            FPRoundingMode Mode) {
  // A device may flush to zero the halves that are subnormal.
  if (widthOf(V) <= To->getScalarSizeInBits() ||
      (Mode == FPRoundingMode::RTE && To->getScalarSizeInBits() != 16))
    return X.B.CreateFPCast(V, To);
  return X.outOfLine("convert" + roundingSuffix(spv::word(Mode)), To, V,
                     [&](ArrayRef<Value *> A) {
                       return SoftFloat(X, To->getScalarType(),
                                        Modes[spv::word(Mode)])
                           .truncate(A[0]);
                     });
}

Value *vulkan::expandConversion(LibraryCall &X) {
  if (!X.fits("nN"))
    return nullptr;
  bool FromFloat = X[0]->getType()->isFPOrFPVectorTy();
  bool ToFloat = X.Result->isFPOrFPVectorTy();
  bool FromSigned = X.Info.classOf(0) != ScalarType::Unsigned;
  bool ToSigned = !X.Info.Result || !X.Info.Result->is(ScalarType::Unsigned);
  bool Saturates = X.Info.Saturated;
  if (const ConversionRow *Row =
          findRow(Conversions, &ConversionRow::Opcode, X.Opcode)) {
    if (FromFloat != (Row->From == ScalarType::Float) ||
        ToFloat != (Row->To == ScalarType::Float))
      return X.mismatch();
    FromSigned = Row->From == ScalarType::Signed;
    ToSigned = Row->To == ScalarType::Signed;
    Saturates |= Row->IR == Instruction::CastOpsEnd;
  }
  FPRoundingMode Mode = X.Info.Rounding.value_or(FPRoundingMode::RTE);
  if (FromFloat)
    return ToFloat ? convertFloat(X, X[0], X.Result, Mode)
                   : ::toInteger(X, ToSigned);
  return ToFloat ? fromInteger(X, FromSigned, Mode)
                 : betweenIntegers(X, FromSigned, ToSigned, Saturates);
}
