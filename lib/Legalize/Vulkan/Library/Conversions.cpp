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
  if (X.Info.Saturated)
    return emitSaturatingCast(B, V, X.Result, IsSigned);
  return B.CreateCast(IsSigned ? Instruction::FPToSI : Instruction::FPToUI, V,
                      X.Result);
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

Value *vulkan::roundToOddFloat(IRBuilderBase &B, Value *V) {
  Value *Near =
      B.CreateFPTrunc(V, V->getType()->getWithNewType(B.getFloatTy()));
  Value *Back = B.CreateFPExt(Near, V->getType());
  Value *Bits = B.CreateBitCast(Near, integerTypeFor(Near->getType()));
  Value *Size = B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
  Value *Grew =
      B.CreateFCmpOGT(B.CreateUnaryIntrinsic(Intrinsic::fabs, Back), Size);
  Value *Odd =
      B.CreateOr(B.CreateSub(Bits, B.CreateZExt(Grew, Bits->getType())), 1);
  Bits = B.CreateSelect(B.CreateFCmpONE(Back, V), Odd, Bits);
  return B.CreateBitCast(Bits, Near->getType());
}

Value *vulkan::toHalfBits(LibraryCall &X, Value *V, FPRoundingMode Mode) {
  IRBuilderBase &B = X.B;
  V = widthOf(V) == 64
          ? roundToOddFloat(B, V)
          : B.CreateFPExt(V, V->getType()->getWithNewType(B.getFloatTy()));
  Value *Bits = B.CreateBitCast(V, integerTypeFor(V->getType()));
  auto Number = [&](int64_t N) { return constantLike(Bits, N); };
  // The exponent fields, as a float's, of half's least and first too large.
  constexpr int Least = 113, TooLarge = 143;
  Value *Size = B.CreateAnd(Bits, INT32_MAX);
  Value *Finite = X.call(Intrinsic::umin, {Size, Number((TooLarge << 23) - 1)});
  Value *Field = B.CreateLShr(Finite, 23);
  Value *Digits = B.CreateAnd(Finite, (1 << 23) - 1);
  Digits = B.CreateOr(
      Digits, B.CreateShl(X.call(Intrinsic::umin, {Field, Number(1)}), 23));
  Value *Normal = X.call(Intrinsic::umax, {Field, Number(Least)});
  Value *Lost = B.CreateAdd(B.CreateSub(Normal, Field), Number(13));
  Lost = X.call(Intrinsic::umin, {Lost, Number(25)});
  // What is added before digits are dropped decides the rounding.
  Value *Most = B.CreateSub(B.CreateShl(Number(1), Lost), Number(1));
  Value *Extra = Number(0);
  if (Mode == FPRoundingMode::RTE) {
    Extra = B.CreateAnd(B.CreateLShr(Digits, Lost), 1);
    Extra = B.CreateAdd(Extra, B.CreateLShr(Most, 1));
  } else if (Mode != FPRoundingMode::RTZ) {
    Extra = B.CreateSelect(Mode == FPRoundingMode::RTN ? B.CreateIsNeg(Bits)
                                                       : B.CreateIsNotNeg(Bits),
                           Most, Extra);
  }
  Value *Half = B.CreateShl(B.CreateSub(Normal, Number(Least)), 10);
  Half = B.CreateAdd(Half, B.CreateLShr(B.CreateAdd(Digits, Extra), Lost));
  Half = B.CreateSelect(B.CreateICmpEQ(Size, Number(0x7F800000)),
                        Number(0x7C00), Half);
  Half = B.CreateSelect(B.CreateICmpUGT(Size, Number(0x7F800000)),
                        Number(0x7E00), Half);
  Half = B.CreateOr(Half, B.CreateAnd(B.CreateLShr(Bits, 16), 0x8000));
  return resize(B, Half, 16, /*IsSigned=*/false);
}

static Value *betweenFloats(LibraryCall &X, FPRoundingMode Mode) {
  Value *V = X[0];
  Type *To = X.Result;
  if (widthOf(V) <= To->getScalarSizeInBits() || Mode == FPRoundingMode::RTE)
    return X.B.CreateFPCast(V, To);
  if (To->getScalarSizeInBits() == 16)
    return X.B.CreateBitCast(toHalfBits(X, V, Mode), To);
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
    return ToFloat ? betweenFloats(X, Mode) : ::toInteger(X, ToSigned);
  return ToFloat ? fromInteger(X, FromSigned, Mode)
                 : betweenIntegers(X, FromSigned, ToSigned, Saturates);
}
