//===- SoftFloat.cpp - Rounding in any mode -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each operation works out its result on finite operands in an integer twice as
// wide as they are, and rounds once. With an infinite or NaN operand there is
// nothing to round, and the plain instruction gives the answer. Quotients and
// roots do without it, since a device might take a subnormal operand for zero.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Intrinsics/SoftFloat.h"
#include "IRUtils/Emit.h"

using namespace llvm;
using namespace llvm::spirv;

/// An exponent far outside every format, and far inside 32 bits.
constexpr int HugeExponent = 1 << 20;

/// A float's significand, shifted so far, gives a quotient or a root with at
/// least one bit to spare.
constexpr int ExtraBits = 25;
/// An estimate of that must be off by less than this. Vulkan's bounds come to
/// 10 for a quotient, and 13 for a root.
constexpr int Slack = 32;

SoftFloat::SoftFloat(Expansion &X, Type *Ty, RoundingMode Mode)
    : X(X), B(X.B), Ty(Ty), Format(Ty), Mode(Mode) {}

Value *SoftFloat::plus(Value *V, int Amount) {
  return B.CreateAdd(V, constantLike(V, Amount));
}

SoftFloat::Number SoftFloat::unpack(Value *V) {
  return unpack(V, 2 * widthOf(V));
}

SoftFloat::Number SoftFloat::unpack(Value *V, unsigned Width) {
  FloatFormat From(V->getType());
  Value *Bits = B.CreateBitCast(V, integerTypeFor(V->getType()));
  Value *Field =
      B.CreateLShr(B.CreateAnd(Bits, From.infinity()), From.Precision - 1);
  Value *Fraction = B.CreateAnd(Bits, From.leadingBit() - 1);
  Value *Normal = B.CreateOr(Fraction, From.leadingBit());
  Value *Significand = B.CreateSelect(B.CreateIsNull(Field), Fraction, Normal);
  Field = X.call(Intrinsic::umax, {Field, constantLike(Field, 1)});
  return {B.CreateIsNeg(Bits), resize(B, Significand, Width, false),
          plus(resize(B, Field, 32, false), 1 - From.Precision - From.bias())};
}

/// Shifts the leading one of a number up to \p TopBit.
SoftFloat::Number SoftFloat::normalize(Number N, int TopBit) {
  Value *Zeros =
      X.call(Intrinsic::ctlz, {B.CreateOr(N.Significand, 1), B.getFalse()});
  int Bits = static_cast<int>(widthOf(Zeros));
  Value *Shift = plus(Zeros, TopBit + 1 - Bits);
  return {N.Negative, B.CreateShl(N.Significand, Shift),
          B.CreateSub(N.Exponent, resize(B, Shift, 32, false))};
}

/// The significand has its leading bit, even for a zero, so it can divide.
SoftFloat::Number SoftFloat::unpackNonZero(Value *V, unsigned Width) {
  Number N = normalize(unpack(V, Width), Format.Precision - 1);
  N.Significand = B.CreateOr(N.Significand, Format.leadingBit());
  return N;
}

Value *SoftFloat::markInexact(Value *V, Value *Inexact) {
  return B.CreateOr(V, B.CreateZExt(Inexact, V->getType()));
}

Value *SoftFloat::shiftKeepingInexact(Value *V, Value *Amount) {
  Amount =
      X.call(Intrinsic::umin, {Amount, constantLike(Amount, widthOf(V) - 1)});
  Amount = resize(B, Amount, widthOf(V), false);
  Value *Shifted = B.CreateLShr(V, Amount);
  return markInexact(Shifted, B.CreateICmpNE(B.CreateShl(Shifted, Amount), V));
}

/// Whether a magnitude with two bits below its last place is rounded up.
Value *SoftFloat::roundsAway(Value *Negative, Value *Scaled) {
  Value *Rest = B.CreateAnd(Scaled, 3);
  switch (Mode) {
  case RoundingMode::TowardZero:
    return ConstantInt::getFalse(Negative->getType());
  case RoundingMode::TowardPositive:
    Negative = B.CreateNot(Negative);
    [[fallthrough]];
  case RoundingMode::TowardNegative:
    return B.CreateAnd(B.CreateIsNotNull(Rest), Negative);
  case RoundingMode::NearestTiesToAway:
    return B.CreateICmpUGE(Rest, constantLike(Rest, 2));
  default:
    Rest = B.CreateOr(Rest, B.CreateAnd(B.CreateLShr(Scaled, 2), 1));
    return B.CreateICmpUGT(Rest, constantLike(Rest, 2));
  }
}

Value *SoftFloat::round(Number N) {
  int Bits = static_cast<int>(widthOf(N.Significand));
  N = normalize(N, Bits - 1);
  Value *Field = plus(N.Exponent, Bits - 1 + Format.bias());
  // A subnormal has the exponent of the smallest normal number, and fewer bits.
  Value *Normal = X.call(Intrinsic::smax, {Field, constantLike(Field, 1)});
  Value *Scaled =
      shiftKeepingInexact(N.Significand, plus(B.CreateSub(Normal, Field),
                                              Bits - Format.Precision - 2));
  Scaled = resize(B, Scaled, Format.Bits, false);

  // The leading bit adds one to the exponent field, and so may a carry.
  Value *Result = B.CreateShl(resize(B, plus(Normal, -1), Format.Bits, false),
                              Format.Precision - 1);
  Result = B.CreateAdd(Result, B.CreateLShr(Scaled, 2));
  // What overflows is more than half a place above the largest finite number.
  Value *Overflows =
      B.CreateICmpSGE(Field, constantLike(Field, Format.maxExponent()));
  Result = B.CreateSelect(
      Overflows, ConstantInt::get(Result->getType(), Format.infinity() - 1),
      Result);
  Scaled = B.CreateSelect(Overflows, constantLike(Scaled, 3), Scaled);
  Result = B.CreateAdd(
      Result, B.CreateZExt(roundsAway(N.Negative, Scaled), Result->getType()));

  Result = B.CreateSelect(B.CreateIsNull(N.Significand),
                          constantLike(Result, 0), Result);
  Value *Negated = B.CreateOr(Result, Format.signBit());
  return B.CreateBitCast(B.CreateSelect(N.Negative, Negated, Result), Ty);
}

Value *SoftFloat::unlessInfinite(ArrayRef<Value *> Operands, Value *Rounded,
                                 Value *Plain) {
  for (Value *Operand : Operands)
    Rounded =
        B.CreateSelect(B.createIsFPClass(Operand, fcFinite), Rounded, Plain);
  return Rounded;
}

SoftFloat::Number SoftFloat::product(Value *Left, Value *Right) {
  Number L = unpack(Left);
  Number R = unpack(Right);
  return {B.CreateXor(L.Negative, R.Negative),
          B.CreateMul(L.Significand, R.Significand),
          B.CreateAdd(L.Exponent, R.Exponent)};
}

SoftFloat::Number SoftFloat::sum(Number Left, Number Right) {
  // This leaves a bit for the carry, and enough below a product that nothing is
  // lost where the terms are close enough to cancel.
  for (Number *Term : {&Left, &Right}) {
    *Term = normalize(*Term, (2 * Format.Bits) - 2);
    Term->Exponent = B.CreateSelect(B.CreateIsNull(Term->Significand),
                                    constantLike(Term->Exponent, -HugeExponent),
                                    Term->Exponent);
  }
  Value *Exponent = X.call(Intrinsic::smax, {Left.Exponent, Right.Exponent});
  Value *L = shiftKeepingInexact(Left.Significand,
                                 B.CreateSub(Exponent, Left.Exponent));
  Value *R = shiftKeepingInexact(Right.Significand,
                                 B.CreateSub(Exponent, Right.Exponent));

  Value *Opposed = B.CreateXor(Left.Negative, Right.Negative);
  Value *Difference = X.call(Intrinsic::abs, {B.CreateSub(L, R), B.getFalse()});
  Value *Magnitude = B.CreateSelect(Opposed, Difference, B.CreateAdd(L, R));
  Value *Negative =
      B.CreateSelect(B.CreateICmpULT(L, R), Right.Negative, Left.Negative);
  // IEEE 754, 6.3: terms that cancel give -0 only when rounding down.
  Negative =
      B.CreateSelect(B.CreateAnd(Opposed, B.CreateICmpEQ(L, R)),
                     ConstantInt::getBool(Negative->getType(),
                                          Mode == RoundingMode::TowardNegative),
                     Negative);
  return {Negative, Magnitude, Exponent};
}

Value *SoftFloat::add(Value *Left, Value *Right) {
  Number First = unpack(Left);
  Value *Rounded = round(sum(First, unpack(Right)));
  return unlessInfinite({Left, Right}, Rounded, B.CreateFAdd(Left, Right));
}

Value *SoftFloat::multiply(Value *Left, Value *Right) {
  Value *Rounded = round(product(Left, Right));
  return unlessInfinite({Left, Right}, Rounded, B.CreateFMul(Left, Right));
}

Value *SoftFloat::multiplyAdd(Value *Left, Value *Right, Value *Addend) {
  Number Product = product(Left, Right);
  Value *Rounded = round(sum(Product, unpack(Addend)));
  return unlessInfinite({Left, Right, Addend}, Rounded,
                        X.call(Intrinsic::fma, {Left, Right, Addend}));
}

/// \p Exact is the quotient, if both operands are finite and not zero.
Value *SoftFloat::quotient(Value *Left, Value *Right, Number Exact) {
  auto Either = [&](FPClassTest OfLeft, FPClassTest OfRight) {
    Value *First = B.createIsFPClass(Left, OfLeft);
    return B.CreateOr(First, B.createIsFPClass(Right, OfRight));
  };
  Value *Vanishes = Either(fcZero, fcInf), *Explodes = Either(fcInf, fcZero);
  Exact.Significand = B.CreateSelect(
      Vanishes, constantLike(Exact.Significand, 0), Exact.Significand);
  Value *Infinity =
      B.CreateSelect(Exact.Negative, ConstantFP::getInfinity(Ty, true),
                     ConstantFP::getInfinity(Ty));
  Value *Result = B.CreateSelect(Explodes, Infinity, round(Exact));
  Value *IsNaN = Either(fcNan, fcNan);
  IsNaN = B.CreateOr(IsNaN, B.CreateAnd(Vanishes, Explodes));
  return B.CreateSelect(IsNaN, ConstantFP::getQNaN(Ty), Result);
}

Value *SoftFloat::divide(Value *Left, Value *Right) {
  int Extra = Format.Precision + 2;
  Number L = unpackNonZero(Left, 2 * Format.Bits);
  Number R = unpackNonZero(Right, 2 * Format.Bits);
  Value *Dividend = B.CreateShl(L.Significand, Extra);
  Value *Quotient = B.CreateUDiv(Dividend, R.Significand);
  Value *Inexact =
      B.CreateICmpNE(B.CreateMul(Quotient, R.Significand), Dividend);
  return quotient(Left, Right,
                  {B.CreateXor(L.Negative, R.Negative),
                   markInexact(Quotient, Inexact),
                   plus(B.CreateSub(L.Exponent, R.Exponent), -Extra)});
}

/// \p Significand times two to the ExtraBits, which a float holds exactly.
static Value *scaledFloat(IRBuilderBase &B, Value *Significand, Type *Ty) {
  return B.CreateFMul(B.CreateUIToFP(Significand, Ty),
                      ConstantFP::get(Ty, 1 << ExtraBits));
}

Value *SoftFloat::divideByEstimate(Value *Left, Value *Right) {
  Number L = unpackNonZero(Left, Format.Bits);
  Number R = unpackNonZero(Right, Format.Bits);
  Value *Divisor = R.Significand, *Scaled = scaledFloat(B, L.Significand, Ty);
  Value *Estimate = B.CreateFDiv(Scaled, B.CreateUIToFP(Divisor, Ty));
  Value *Quotient = plus(B.CreateFPToUI(Estimate, Divisor->getType()), -Slack);
  // Both terms wrap, but their difference fits.
  Value *Rest = B.CreateShl(L.Significand, ExtraBits);
  Rest = B.CreateSub(Rest, B.CreateMul(Quotient, Divisor));
  Value *More = B.CreateUDiv(Rest, Divisor);
  Value *Inexact = B.CreateICmpNE(B.CreateMul(More, Divisor), Rest);
  Quotient = B.CreateShl(B.CreateAdd(Quotient, More), 1);
  return quotient(Left, Right,
                  {B.CreateXor(L.Negative, R.Negative),
                   markInexact(Quotient, Inexact),
                   plus(B.CreateSub(L.Exponent, R.Exponent), -ExtraBits - 1)});
}

/// \p Exact is the root, if \p V is finite and above zero.
Value *SoftFloat::root(Value *V, Number Exact) {
  Value *Special = B.CreateSelect(B.createIsFPClass(V, fcZero | fcPosInf), V,
                                  ConstantFP::getQNaN(Ty));
  Value *Rounded = round(Exact);
  return B.CreateSelect(B.createIsFPClass(V, fcPosSubnormal | fcPosNormal),
                        Rounded, Special);
}

Value *SoftFloat::squareRoot(Value *V) {
  // Scale so that the root has two spare bits, and the exponent is even.
  Number N = normalize(unpack(V), (2 * Format.Precision) + 2);
  Value *Odd = resize(B, B.CreateAnd(N.Exponent, 1), 2 * Format.Bits, false);
  Value *Rest = B.CreateShl(N.Significand, Odd);
  Value *Root = constantLike(Rest, 0);
  for (int Place = Format.Precision + 1; Place >= 0; --Place) {
    APInt Bit = APInt::getOneBitSet(2 * Format.Bits, 2 * Place);
    Value *Trial = B.CreateOr(Root, Bit);
    Value *Fits = B.CreateICmpUGE(Rest, Trial);
    Rest = B.CreateSelect(Fits, B.CreateSub(Rest, Trial), Rest);
    Root = B.CreateLShr(Root, 1);
    Root = B.CreateSelect(Fits, B.CreateOr(Root, Bit), Root);
  }
  return root(V, {N.Negative, markInexact(Root, B.CreateIsNotNull(Rest)),
                  B.CreateAShr(N.Exponent, 1)});
}

Value *SoftFloat::squareRootByEstimate(Value *V) {
  Number N = unpackNonZero(V, Format.Bits);
  Value *Exponent = plus(N.Exponent, -ExtraBits);
  Value *Square = B.CreateShl(N.Significand, B.CreateAnd(Exponent, 1));
  Value *Estimate = X.call(Intrinsic::sqrt, {scaledFloat(B, Square, Ty)});
  Value *Root = plus(B.CreateFPToUI(Estimate, Square->getType()), -Slack);
  // Both terms wrap, but their difference fits.
  Value *Rest = B.CreateShl(Square, ExtraBits);
  Rest = B.CreateSub(Rest, B.CreateMul(Root, Root));
  for (int Step = Slack; Step; Step /= 2) {
    Value *Next = plus(Root, Step), *Sum = B.CreateAdd(Root, Next);
    Value *Growth = B.CreateMul(Sum, constantLike(Root, Step));
    Value *Fits = B.CreateICmpUGE(Rest, Growth);
    Rest = B.CreateSelect(Fits, B.CreateSub(Rest, Growth), Rest);
    Root = B.CreateSelect(Fits, Next, Root);
  }
  Root = B.CreateShl(Root, 1);
  return root(V, {N.Negative, markInexact(Root, B.CreateIsNotNull(Rest)),
                  plus(B.CreateAShr(Exponent, 1), -1)});
}

Value *SoftFloat::scale(Value *V, Value *Exponent) {
  Number N = unpack(V);
  Exponent = saturate(X, Exponent, Log2_32(HugeExponent), /*IsSigned=*/true);
  N.Exponent = B.CreateAdd(N.Exponent, resize(B, Exponent, 32, true));
  return unlessInfinite({V}, round(N), V);
}

Value *SoftFloat::truncate(Value *V) {
  Value *Rounded = round(unpack(V));
  return unlessInfinite({V}, Rounded, B.CreateFPTrunc(V, Ty));
}

Value *SoftFloat::fromInteger(Value *V, bool IsSigned) {
  Type *ExponentTy = Ty->getWithNewType(B.getInt32Ty());
  Value *Negative = ConstantInt::getFalse(Ty->getWithNewType(B.getInt1Ty()));
  if (IsSigned) {
    Negative = B.CreateIsNeg(V);
    V = X.call(Intrinsic::abs, {V, B.getFalse()});
  }
  unsigned Bits = std::max<unsigned>(roundUpWidth(widthOf(V)), Format.Bits);
  return round({Negative, resize(B, V, Bits, false),
                Constant::getNullValue(ExponentTy)});
}
