//===- Floats.cpp - Formulas for functions of floats ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The edge cases are those of "Edge Case Behavior" in the OpenCL C
// specification.
//
//===----------------------------------------------------------------------===//

#include "Legalize/FloatFormat.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Legalize/Vulkan/Precision.h"

#include "llvm/Support/MathExtras.h"

#include <cmath>

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::OpenCLStd;

static Value *number(const Value *Like, double Number) {
  return ConstantFP::get(Like->getType(), Number);
}

static Value *bitsOf(LibraryCall &X, Value *V) {
  return X.B.CreateBitCast(V, integerTypeFor(V->getType()));
}

static Value *sizeOf(LibraryCall &X, Value *V) {
  return X.math(OpenCLStd::fabs, V);
}

static Value *isInfinite(LibraryCall &X, Value *V) {
  return X.B.CreateFCmpOEQ(sizeOf(X, V), ConstantFP::getInfinity(V->getType()));
}

static Value *withSignOf(LibraryCall &X, Value *Size, Value *Signed) {
  uint64_t Sign = FloatFormat(Size->getType()).signBit();
  Value *Rest = X.B.CreateAnd(bitsOf(X, Size), Sign - 1);
  return X.B.CreateBitCast(
      X.B.CreateOr(Rest, X.B.CreateAnd(bitsOf(X, Signed), Sign)),
      Size->getType());
}

static Value *copySign(LibraryCall &X) { return withSignOf(X, X[0], X[1]); }

static Value *roundTowardZero(LibraryCall &X) {
  return withSignOf(X, X.math(OpenCLStd::floor, sizeOf(X, X[0])), X[0]);
}

static Value *roundToEven(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Size = sizeOf(X, X[0]), *Half = number(Size, 0.5);
  Value *Whole = X.math(OpenCLStd::floor, Size);
  Value *Rest = B.CreateFSub(Size, Whole), *Pairs = B.CreateFMul(Whole, Half);
  Value *IsOdd = B.CreateFCmpOGT(Pairs, X.math(OpenCLStd::floor, Pairs));
  Value *GoesUp = B.CreateAnd(B.CreateFCmpOEQ(Rest, Half), IsOdd);
  GoesUp = B.CreateOr(GoesUp, B.CreateFCmpOGT(Rest, Half));
  Value *Next = B.CreateFAdd(Whole, number(Size, 1));
  return withSignOf(X, B.CreateSelect(GoesUp, Next, Whole), X[0]);
}

static Value *roundAway(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Whole = X.math(OpenCLStd::trunc, X[0]);
  Value *GoesUp =
      B.CreateFCmpOGE(sizeOf(X, B.CreateFSub(X[0], Whole)), number(X[0], 0.5));
  Value *Step = withSignOf(X, number(X[0], 1), X[0]);
  return B.CreateSelect(GoesUp, B.CreateFAdd(Whole, Step), Whole);
}

static Value *positiveDifference(LibraryCall &X) {
  Value *IsNone = X.B.CreateFCmpOLE(X[0], X[1]);
  return X.B.CreateSelect(IsNone, number(X[0], 0), X.B.CreateFSub(X[0], X[1]));
}

template <bool IsMax> static Value *byMagnitude(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Left = sizeOf(X, X[0]), *Right = sizeOf(X, X[1]);
  Value *Result = X.math(IsMax ? OpenCLStd::fmax : OpenCLStd::fmin, X.Operands);
  Result = B.CreateSelect(B.CreateFCmpOGT(Left, Right), X[!IsMax], Result);
  return B.CreateSelect(B.CreateFCmpOLT(Left, Right), X[IsMax], Result);
}

static Value *fraction(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Floor = X.math(OpenCLStd::floor, X[0]);
  B.CreateStore(Floor, X[1]);
  Value *BelowOne =
      number(X[0], 1 - std::ldexp(1.0, -FloatFormat(X.Result).Precision));
  Value *Rest = B.CreateFSub(X[0], Floor);
  Rest = B.CreateSelect(B.CreateFCmpOGT(Rest, BelowOne), BelowOne, Rest);
  Value *KeepsSign = isInfinite(X, X[0]);
  KeepsSign = B.CreateOr(KeepsSign, B.CreateFCmpOEQ(X[0], number(X[0], 0)));
  return B.CreateSelect(KeepsSign, withSignOf(X, number(X[0], 0), X[0]), Rest);
}

static Value *splitFraction(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Whole = X.math(OpenCLStd::trunc, X[0]);
  B.CreateStore(Whole, X[1]);
  Value *IsWhole = B.CreateFCmpOEQ(X[0], Whole);
  return withSignOf(
      X, B.CreateSelect(IsWhole, number(X[0], 0), B.CreateFSub(X[0], Whole)),
      X[0]);
}

static Value *nextAfter(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  uint64_t Sign = FloatFormat(X.Result).signBit();
  // On the bits, since the device may take a subnormal for zero.
  auto Rank = [&](Value *V) {
    Value *Size = B.CreateAnd(bitsOf(X, V), Sign - 1);
    Value *IsNegative = B.CreateIsNeg(bitsOf(X, V));
    return B.CreateSelect(IsNegative, B.CreateNeg(Size), Size);
  };
  Value *From = Rank(X[0]), *To = Rank(X[1]);
  Value *Rises = B.CreateICmpSLT(From, To);
  Value *Grows = B.CreateXor(Rises, B.CreateIsNeg(From));
  Value *Step =
      B.CreateSelect(Grows, constantLike(From, 1), constantLike(From, -1));
  Value *Next = B.CreateAdd(bitsOf(X, X[0]), Step);
  Value *Least = B.CreateOr(B.CreateAnd(To, Sign), 1);
  Next = B.CreateBitCast(B.CreateSelect(B.CreateIsNull(From), Least, Next),
                         X.Result);
  Next = B.CreateSelect(B.CreateICmpEQ(From, To), X[1], Next);
  return B.CreateSelect(B.CreateFCmpUNO(X[0], X[1]),
                        ConstantFP::getQNaN(X.Result), Next);
}

static Value *notANumber(LibraryCall &X) {
  FloatFormat Format(X.Result);
  Value *Code = X.B.CreateAnd(resize(X.B, X[0], Format.Bits, false),
                              Format.quietBit() - 1);
  return X.B.CreateBitCast(
      X.B.CreateOr(Code, Format.infinity() | Format.quietBit()), X.Result);
}

static Value *sineAndCosine(LibraryCall &X) {
  X.B.CreateStore(X.math(OpenCLStd::cos, X[0]), X[1]);
  return X.math(OpenCLStd::sin, X[0]);
}

static Value *reciprocalRoot(LibraryCall &X) {
  return X.B.CreateFDiv(number(X[0], 1), X.math(OpenCLStd::sqrt, X[0]));
}

static Value *divideRoughly(LibraryCall &X, Value *Left, Value *Right) {
  Value *Quotient = X.B.CreateFDiv(Left, Right);
  if (auto *I = dyn_cast<Instruction>(Quotient))
    I->setHasApproxFunc(true);
  return Quotient;
}

static Value *divide(LibraryCall &X) { return divideRoughly(X, X[0], X[1]); }

static Value *reciprocal(LibraryCall &X) {
  return divideRoughly(X, number(X[0], 1), X[0]);
}

static Value *times(LibraryCall &X, Value *V, double Factor) {
  return X.B.CreateFMul(V, number(V, Factor));
}

static Value *powerOfTen(LibraryCall &X) {
  return X.math(OpenCLStd::native_exp, times(X, X[0], numbers::ln10));
}

static Value *commonLogarithm(LibraryCall &X) {
  return times(X, X.math(OpenCLStd::native_log, X[0]), numbers::log10e);
}

static Value *degrees(LibraryCall &X) {
  return times(X, X[0], 180 / numbers::pi);
}
static Value *radians(LibraryCall &X) {
  return times(X, X[0], numbers::pi / 180);
}

static Value *clamp(LibraryCall &X) {
  return X.math(OpenCLStd::fmin, {X.math(OpenCLStd::fmax, {X[0], X[1]}), X[2]});
}

static Value *mix(LibraryCall &X) {
  return X.math(OpenCLStd::mad, {X.B.CreateFSub(X[1], X[0]), X[2], X[0]});
}

static Value *step(LibraryCall &X) {
  return X.B.CreateSelect(X.B.CreateFCmpOLT(X[1], X[0]), number(X[0], 0),
                          number(X[0], 1));
}

static Value *smoothStep(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Way = B.CreateFSub(X[2], X[0]);
  Value *T =
      X.math(OpenCLStd::fclamp, {emitQuotient(B, Way, B.CreateFSub(X[1], X[0])),
                                 number(Way, 0), number(Way, 1)});
  Value *Square = B.CreateFMul(T, T);
  return B.CreateFMul(Square, B.CreateFSub(number(T, 3), times(X, T, 2)));
}

static Value *sign(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Zero = number(X[0], 0), *Unit = withSignOf(X, number(X[0], 1), X[0]);
  Value *Result = B.CreateSelect(B.CreateFCmpOEQ(X[0], Zero), X[0], Unit);
  return B.CreateSelect(emitIsNaN(B, X[0]), Zero, Result);
}

static Value *cross(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (lanesOf(X.Result) != 3 && lanesOf(X.Result) != 4)
    return X.mismatch();
  auto Product = [&](unsigned Left, unsigned Right) {
    Value *First = X.lane(X[0], Left % 3);
    return B.CreateFMul(First, X.lane(X[1], Right % 3));
  };
  return X.vector(X.Result, [&](unsigned I) -> Value * {
    if (I == 3)
      return ConstantFP::getZero(X.Result->getScalarType());
    Value *First = Product(I + 1, I + 2);
    return B.CreateFSub(First, Product(I + 2, I + 1));
  });
}

static Value *scaled(LibraryCall &X, Value *V, Value *Factor) {
  unsigned Lanes = lanesOf(V->getType());
  return X.B.CreateFMul(V,
                        Lanes ? X.B.CreateVectorSplat(Lanes, Factor) : Factor);
}

/// A power of two that keeps the sum of the squares of \p V in range, and its
/// inverse.
static std::pair<Value *, Value *> safeScale(LibraryCall &X, Value *V) {
  IRBuilderBase &B = X.B;
  Value *Sum = emitDot(B, V, V);
  int Bias = FloatFormat(V->getType()).bias();
  auto Power = [&](int Exponent) {
    return number(Sum, std::ldexp(1.0, Exponent));
  };
  Value *IsSmall = B.CreateFCmpOLT(Sum, Power(-Bias * 3 / 4));
  Value *IsLarge = B.CreateFCmpOGT(Sum, Power(Bias - 1));
  auto Choose = [&](int Up) {
    return B.CreateSelect(IsSmall, Power(Up),
                          B.CreateSelect(IsLarge, Power(-Up), Power(0)));
  };
  return {Choose(Bias * 3 / 4), Choose(-Bias * 3 / 4)};
}

template <bool IsFast> static Value *length(LibraryCall &X) {
  Value *V = X.size() == 2 ? X.B.CreateFSub(X[0], X[1]) : X[0];
  if (IsFast)
    return X.math(OpenCLStd::native_sqrt, emitDot(X.B, V, V));
  auto [Scale, Inverse] = safeScale(X, V);
  V = scaled(X, V, Scale);
  return X.B.CreateFMul(X.math(OpenCLStd::sqrt, emitDot(X.B, V, V)), Inverse);
}

template <bool IsFast> static Value *normalize(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *V = X[0];
  if (!IsFast) {
    V = scaled(X, V, safeScale(X, V).first);
    // Beside an infinite component, the others count as zero.
    Value *Signs = B.CreateUIToFP(isInfinite(X, V), V->getType());
    Signs = withSignOf(X, Signs, V);
    V = B.CreateSelect(isInfinite(X, emitDot(B, V, V)), Signs, V);
  }
  Value *Sum = emitDot(B, V, V);
  Value *Unit = scaled(X, V, X.math(OpenCLStd::rsqrt, Sum));
  return B.CreateSelect(B.CreateFCmpOEQ(Sum, number(Sum, 0)), X[0], Unit);
}

static constexpr FunctionRow Rows[] = {
    {OpenCLStd::copysign, copySign},
    {OpenCLStd::trunc, roundTowardZero},
    {OpenCLStd::rint, roundToEven},
    {OpenCLStd::round, roundAway},
    {OpenCLStd::fdim, positiveDifference},
    {OpenCLStd::maxmag, byMagnitude<true>},
    {OpenCLStd::minmag, byMagnitude<false>},
    {OpenCLStd::fract, fraction},
    {OpenCLStd::modf, splitFraction},
    {OpenCLStd::nextafter, nextAfter},
    {OpenCLStd::nan, notANumber},
    {OpenCLStd::sincos, sineAndCosine},
    {OpenCLStd::rsqrt, reciprocalRoot},
    {OpenCLStd::native_divide, divide},
    {OpenCLStd::native_recip, reciprocal},
    {OpenCLStd::native_exp10, powerOfTen},
    {OpenCLStd::native_log10, commonLogarithm},
    {OpenCLStd::degrees, degrees},
    {OpenCLStd::radians, radians},
    {OpenCLStd::fclamp, clamp},
    {OpenCLStd::mix, mix},
    {OpenCLStd::step, step},
    {OpenCLStd::smoothstep, smoothStep},
    {OpenCLStd::sign, sign},
    {OpenCLStd::cross, cross},
    {OpenCLStd::length, length<false>},
    {OpenCLStd::distance, length<false>},
    {OpenCLStd::fast_length, length<true>},
    {OpenCLStd::fast_distance, length<true>},
    {OpenCLStd::normalize, normalize<false>},
    {OpenCLStd::fast_normalize, normalize<true>},
};

ArrayRef<FunctionRow> vulkan::floatRows() { return Rows; }
