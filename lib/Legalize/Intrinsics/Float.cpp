//===- Float.cpp - Floating-point operations ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Those that OpenCL.std lacks, or has with another signature or another idea of
// NaN and signed zero.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"
#include "Legalize/Intrinsics/SoftFloat.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::OpenCLStd;

static Value *bitsOf(IRBuilderBase &B, Value *V) {
  return B.CreateBitCast(V, integerTypeFor(V->getType()));
}

static Value *isNaN(IRBuilderBase &B, Value *V) {
  return B.CreateFCmpUNO(V, V);
}

/// Few OpenCL libraries have functions on 16-bit floats, so those are given as
/// float, which holds each exactly.
static Value *widened(IRBuilderBase &B, Value *V) {
  return widthOf(V) < 32
             ? B.CreateFPExt(V, V->getType()->getWithNewType(B.getFloatTy()))
             : V;
}

/// Calls \p Operation on \p V and then \p Others; the result has V's type.
static Value *callOpenCL(IRBuilderBase &B, OpenCLStd Operation, Value *V,
                         ArrayRef<Value *> Others = {},
                         Type *Pointee = nullptr) {
  SmallVector<Value *, 2> Arguments = {widened(B, V)};
  append_range(Arguments, Others);
  return B.CreateFPTrunc(createExtInstCall(B, Operation,
                                           Arguments[0]->getType(), Arguments,
                                           Pointee),
                         V->getType());
}

/// \p Result, which is the smaller or larger of two numbers, with -0 below +0.
static Value *orderZeros(Expansion &X, bool IsMax, Value *Left, Value *Right,
                         Value *Result) {
  IRBuilderBase &B = X.B;
  // Equal numbers differ at most in their sign.
  Value *LeftBits = bitsOf(B, Left);
  Value *Tie = B.CreateBinOp(IsMax ? Instruction::And : Instruction::Or,
                             LeftBits, bitsOf(B, Right));
  Tie = B.CreateBitCast(Tie, X.type());
  return B.CreateSelect(B.CreateFCmpOEQ(Left, Right), Tie, Result);
}

/// Whether the order of -0 and +0 cannot change the result of \p Call.
static bool needsNoZeroOrder(const CallInst &Call, const Options &) {
  using namespace PatternMatch;
  return Call.hasNoSignedZeros() || any_of(Call.args(), [](Value *Operand) {
           return match(Operand, m_NonZeroFP());
         });
}

/// The smaller or larger of two numbers, neither NaN.
static Value *extremeOfNumbers(Expansion &X, bool IsMax, Value *Left,
                               Value *Right) {
  IRBuilderBase &B = X.B;
  Value *Wins =
      IsMax ? B.CreateFCmpOGT(Left, Right) : B.CreateFCmpOLT(Left, Right);
  Value *Result = B.CreateSelect(Wins, Left, Right);
  return needsNoZeroOrder(X.Call, X.Opts)
             ? Result
             : orderZeros(X, IsMax, Left, Right, Result);
}

/// OpenCL's fmin and fmax treat NaN as minnum and maxnum do, but may give
/// either zero.
template <bool IsMax> static Value *extremeByOpenCL(Expansion &X) {
  Value *Result = callOpenCL(X.B, IsMax ? OpenCLStd::fmax : OpenCLStd::fmin,
                             X.arg(0), widened(X.B, X.arg(1)));
  return orderZeros(X, IsMax, X.arg(0), X.arg(1), Result);
}

template <bool IsMax, bool IgnoresNaN> static Value *extreme(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *Left = X.arg(0);
  Value *Right = X.arg(1);
  if (X.Call.hasNoNaNs())
    return extremeOfNumbers(X, IsMax, Left, Right);
  if (IgnoresNaN) {
    Left = B.CreateSelect(isNaN(B, Left), Right, Left);
    Right = B.CreateSelect(isNaN(B, Right), Left, Right);
  }
  Value *Result = extremeOfNumbers(X, IsMax, Left, Right);
  Value *QuietNaN = B.CreateFAdd(Left, Right);
  return B.CreateSelect(B.CreateFCmpUNO(Left, Right), QuietNaN, Result);
}

// On the bits, so that the answer holds where subnormals are flushed to zero.
static Value *classify(Expansion &X) {
  IRBuilderBase &B = X.B;
  FloatFormat Format(X.arg(0)->getType());
  uint64_t Infinity = Format.infinity();
  uint64_t Quiet = Infinity | Format.quietBit();
  // The classes in order of magnitude, each with the first value after it.
  const std::pair<FPClassTest, uint64_t> Classes[] = {
      {fcZero, 1},          {fcSubnormal, Format.leadingBit()},
      {fcNormal, Infinity}, {fcInf, Infinity + 1},
      {fcSNan, Quiet},      {fcQNan, Format.signBit()}};

  Value *Bits = bitsOf(B, X.arg(0));
  Value *Result = nullptr;
  // Tests for each run of neighbouring classes in Wanted with one comparison.
  auto Test = [&](Value *V, FPClassTest Wanted, uint64_t Sign) {
    uint64_t Start = 0;
    for (auto [Index, Class] : enumerate(Classes)) {
      if (!(Wanted & Class.first)) {
        Start = Class.second;
      } else if (Index + 1 == std::size(Classes) ||
                 !(Wanted & Classes[Index + 1].first)) {
        Value *Inside = B.CreateICmpULT(
            B.CreateSub(V, ConstantInt::get(V->getType(), Start | Sign)),
            ConstantInt::get(V->getType(), Class.second - Start));
        Result = Result ? B.CreateOr(Result, Inside) : Inside;
      }
    }
  };
  auto Wanted = static_cast<FPClassTest>(X.immediate(1) & fcAllFlags);
  FPClassTest EitherSign = Wanted & fneg(Wanted);
  if (EitherSign != fcNone)
    Test(B.CreateAnd(Bits, Format.signBit() - 1), EitherSign, 0);
  Test(Bits, Wanted & ~EitherSign & fcPositive, 0);
  Test(Bits, Wanted & ~EitherSign & fcNegative, Format.signBit());
  return Result ? Result : ConstantInt::getFalse(X.type());
}

static Value *canonicalize(Expansion &X) {
  IRBuilderBase &B = X.B;
  // The product flushes a subnormal where arithmetic does. It would also quiet
  // a NaN, but a consumer may fold it away.
  Value *Product = B.CreateFMul(X.arg(0), ConstantFP::get(X.type(), 1.0));
  Value *Quiet =
      B.CreateOr(bitsOf(B, X.arg(0)), FloatFormat(X.type()).quietBit());
  Quiet = B.CreateBitCast(Quiet, X.type());
  return B.CreateSelect(isNaN(B, X.arg(0)), Quiet, Product);
}

/// OpenCL's exponents are 32 bits wide, with one for each lane.
template <OpenCLStd Operation> static Value *withExponent(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *Given = X.arg(1);
  Value *Exponent = saturate(X, Given, 32, /*IsSigned=*/true);
  // An odd power keeps the sign of its base, however large it is.
  if (Operation == OpenCLStd::pown && widthOf(Given) > 32) {
    Value *Parity = B.CreateAnd(resize(B, Given, 32, true), 1);
    Exponent =
        B.CreateOr(B.CreateAnd(Exponent, constantLike(Parity, -2)), Parity);
  }
  if (X.type()->isVectorTy() && !Given->getType()->isVectorTy())
    Exponent = B.CreateVectorSplat(lanesOf(X.type()), Exponent);
  if (!X.checkSameShape(Exponent->getType(), X.type()))
    return nullptr;
  X.keepFastMathFlags();
  return callOpenCL(B, Operation, X.arg(0), Exponent);
}

static Value *splitExponent(Expansion &X) {
  IRBuilderBase &B = X.B;
  Type *Ty = X.arg(0)->getType();
  Type *ExponentTy = Ty->getWithNewType(B.getInt32Ty());
  Type *WantedTy = X.type()->getStructElementType(1);
  if (!X.checkSameShape(Ty, WantedTy))
    return nullptr;

  // Types are legalised later, but not behind a pointer.
  bool ByLane = !hasStandardLength(Ty);
  AllocaInst *Slot = emitVariable(B, ByLane ? B.getInt32Ty() : ExponentTy);
  SmallVector<Value *> Exponents;
  auto Split = [&](Value *V) {
    Value *Fraction =
        callOpenCL(B, OpenCLStd::frexp, V, {Slot}, Slot->getAllocatedType());
    Exponents.push_back(B.CreateLoad(Slot->getAllocatedType(), Slot));
    return Fraction;
  };
  Value *Fraction =
      ByLane
          ? X.vector(Ty, [&](unsigned I) { return Split(X.lane(X.arg(0), I)); })
          : Split(X.arg(0));
  Value *Exponent =
      ByLane ? X.vector(ExponentTy, [&](unsigned I) { return Exponents[I]; })
             : Exponents.front();
  return X.pair(Fraction, B.CreateSExtOrTrunc(Exponent, WantedTy));
}

static Value *splitFraction(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *V = X.arg(0);
  Value *Whole = X.call(Intrinsic::trunc, {V});
  // An infinity has no fraction, but its difference from itself is NaN.
  Value *Difference = B.CreateFSub(V, Whole);
  Value *Fraction = B.CreateSelect(
      B.CreateFCmpOEQ(V, Whole), ConstantFP::getZero(V->getType()), Difference);
  return X.pair(X.call(Intrinsic::copysign, {Fraction, V}), Whole);
}

static Value *sineAndCosine(Expansion &X) {
  X.keepFastMathFlags();
  Value *Sine = X.call(Intrinsic::sin, {X.arg(0)});
  return X.pair(Sine, X.call(Intrinsic::cos, {X.arg(0)}));
}

static Value *sineAndCosineOfHalfTurns(Expansion &X) {
  Value *Sine = callOpenCL(X.B, OpenCLStd::sinpi, X.arg(0));
  return X.pair(Sine, callOpenCL(X.B, OpenCLStd::cospi, X.arg(0)));
}

Value *spirv::toInteger(Expansion &X, Intrinsic::ID Rounding) {
  // Out of range the result may be any number, but not poison.
  return X.B.CreateIntrinsic(X.type(), Intrinsic::fptosi_sat,
                             {X.call(Rounding, {X.arg(0)})});
}

template <Intrinsic::ID Rounding> static Value *roundToInteger(Expansion &X) {
  return toInteger(X, Rounding);
}

Value *spirv::emitSaturatingCast(IRBuilderBase &B, Value *V, Type *To,
                                 bool IsSigned) {
  Type *From = V->getType();
  unsigned Bits = To->getScalarSizeInBits();
  APInt Min = IsSigned ? APInt::getSignedMinValue(Bits) : APInt::getZero(Bits);
  APInt Max = ~Min;
  // The number nearest to a limit that still converts.
  auto Inside = [&](const APInt &Limit) {
    APFloat Bound(From->getScalarType()->getFltSemantics());
    Bound.convertFromAPInt(Limit, IsSigned, APFloat::rmTowardZero);
    return ConstantFP::get(From, Bound);
  };
  Value *Below = B.CreateFCmpOLT(V, Inside(Min));
  Value *Above = B.CreateFCmpOGT(V, Inside(Max));
  Value *Outside = B.CreateOr(Below, B.CreateFCmpUGT(V, Inside(Max)));
  Value *Result =
      B.CreateCast(IsSigned ? Instruction::FPToSI : Instruction::FPToUI,
                   B.CreateSelect(Outside, ConstantFP::getZero(From), V), To);
  Result = B.CreateSelect(Below, ConstantInt::get(To, Min), Result);
  return B.CreateSelect(Above, ConstantInt::get(To, Max), Result);
}

template <bool IsSigned> static Value *convertSaturating(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *V = widened(B, X.arg(0));
  Type *Ty = V->getType();
  if (!X.checkSameShape(Ty, X.type()))
    return nullptr;
  unsigned Bits = widthOf(&X.Call);
  auto Opcode = IsSigned ? Instruction::FPToSI : Instruction::FPToUI;
  if (hasStandardLength(Ty) && Bits <= 64) {
    Value *Legal = callConversion(
        X, Opcode, V, X.type()->getWithNewBitWidth(roundUpWidth(Bits)), "_sat");
    return saturate(X, Legal, Bits, IsSigned);
  }

  return emitSaturatingCast(B, V, X.type(), IsSigned);
}

static Value *toHalf(Expansion &X) {
  if (!X.checkSameShape(X.arg(0)->getType(), X.type()))
    return nullptr;
  return bitsOf(X.B, X.B.CreateFPCast(X.arg(0), X.B.getHalfTy()));
}

static Value *fromHalf(Expansion &X) {
  if (!X.checkSameShape(X.arg(0)->getType(), X.type()))
    return nullptr;
  return X.B.CreateFPCast(X.B.CreateBitCast(X.arg(0), X.B.getHalfTy()),
                          X.type());
}

static bool hasFence(const CallInst &, const Options &Opts) {
  return Opts.Policy.allows(spv::Op::ArithmeticFenceEXT);
}

/// Without the instruction, nothing moves across the fence as long as what is
/// on either side of it may not be rearranged at all.
static Value *fence(Expansion &X) {
  auto Pin = [](Value *V) {
    if (auto *I = dyn_cast<Instruction>(V);
        isa_and_present<FPMathOperator>(I)) {
      I->setHasAllowReassoc(false);
      I->setHasAllowContract(false);
    }
  };
  Pin(X.arg(0));
  for_each(X.Call.users(), Pin);
  return X.arg(0);
}

/// FLT_ROUNDS: devices round to nearest.
static Value *roundingMode(Expansion &X) { return X.B.getInt32(1); }

constexpr IntrinsicRule Rules[] = {
    {"fmuladd", nullptr, always},
    {"minnum", extremeByOpenCL<false>, needsNoZeroOrder},
    {"maxnum", extremeByOpenCL<true>, needsNoZeroOrder},
    {"minimum", extreme<false, false>},
    {"maximum", extreme<true, false>},
    {"minimumnum", extreme<false, true>},
    {"maximumnum", extreme<true, true>},
    {"is.fpclass", classify},
    {"canonicalize", canonicalize},
    {"ldexp", withExponent<OpenCLStd::ldexp>},
    {"powi", withExponent<OpenCLStd::pown>},
    {"frexp", splitExponent},
    {"modf", splitFraction},
    {"sincos", sineAndCosine},
    {"sincospi", sineAndCosineOfHalfTurns},
    {"lround", roundToInteger<Intrinsic::round>},
    {"llround", roundToInteger<Intrinsic::round>},
    {"lrint", roundToInteger<Intrinsic::rint>},
    {"llrint", roundToInteger<Intrinsic::rint>},
    {"fptosi.sat", convertSaturating<true>},
    {"fptoui.sat", convertSaturating<false>},
    {"convert.to.fp16", toHalf},
    {"convert.from.fp16", fromHalf},
    {"arithmetic.fence", fence, hasFence},
    {"get.rounding", roundingMode},
};

ArrayRef<IntrinsicRule> spirv::floatRules() { return Rules; }
