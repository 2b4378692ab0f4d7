//===- Integer.cpp - Integer arithmetic -----------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Minimum, maximum, overflow, saturation and fixed point, on integers of any
// width and vectors of them.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Calls.h"
#include "Legalize/Intrinsics/Rules.h"

using namespace llvm;
using namespace llvm::spirv;

constexpr bool Signed = true;
constexpr bool Unsigned = false;

static Value *isNegative(Expansion &X, Value *V) { return X.B.CreateIsNeg(V); }

/// The largest value of the type of \p Like, or the smallest where \p Negative.
static Value *signedLimit(Expansion &X, Value *Like, Value *Negative) {
  unsigned Bits = widthOf(Like);
  return X.B.CreateSelect(
      Negative,
      ConstantInt::get(Like->getType(), APInt::getSignedMinValue(Bits)),
      ConstantInt::get(Like->getType(), APInt::getSignedMaxValue(Bits)));
}

Value *spirv::saturate(Expansion &X, Value *V, unsigned Bits, bool IsSigned) {
  unsigned From = widthOf(V);
  auto Bound = [&](Intrinsic::ID ID, const APInt &Limit) {
    V = X.call(ID, {V, ConstantInt::get(V->getType(), Limit)});
  };
  if (Bits < From && IsSigned) {
    Bound(Intrinsic::smin, APInt::getSignedMaxValue(Bits).sext(From));
    Bound(Intrinsic::smax, APInt::getSignedMinValue(Bits).sext(From));
  } else if (Bits < From) {
    Bound(Intrinsic::umin, APInt::getMaxValue(Bits).zext(From));
  }
  return resize(X.B, V, Bits, IsSigned);
}

static Value *minMax(Expansion &X) {
  CmpInst::Predicate Wins = cast<MinMaxIntrinsic>(X.Call).getPredicate();
  return X.B.CreateSelect(X.B.CreateICmp(Wins, X.arg(0), X.arg(1)), X.arg(0),
                          X.arg(1));
}

static Value *absolute(Expansion &X) {
  Value *Negative = isNegative(X, X.arg(0));
  return X.B.CreateSelect(Negative, X.B.CreateNeg(X.arg(0)), X.arg(0));
}

template <CmpInst::Predicate Less> static Value *threeWay(Expansion &X) {
  Value *IsLess = X.B.CreateICmp(Less, X.arg(0), X.arg(1));
  Value *Differs =
      X.B.CreateZExt(X.B.CreateICmpNE(X.arg(0), X.arg(1)), X.type());
  return X.B.CreateSelect(IsLess, Constant::getAllOnesValue(X.type()), Differs);
}

namespace {
struct Checked {
  Value *Result;
  Value *Overflow;
};
} // namespace

// OpIAddCarry and its kin would serve, but few consumers build them.
static Checked addOrSubtract(Expansion &X) {
  auto &Call = cast<BinaryOpIntrinsic>(X.Call);
  IRBuilderBase &B = X.B;
  Value *Left = X.arg(0);
  Value *Right = X.arg(1);
  bool IsAdd = Call.getBinaryOp() == Instruction::Add;
  Value *Result = B.CreateBinOp(Call.getBinaryOp(), Left, Right);
  if (!Call.isSigned())
    return {Result, IsAdd ? B.CreateICmpULT(Result, Left)
                          : B.CreateICmpULT(Left, Right)};
  // The sign of the result is not one that the operands can give.
  Value *Changed = B.CreateXor(Result, Left);
  Value *Cannot = B.CreateXor(IsAdd ? Result : Left, Right);
  return {Result, isNegative(X, B.CreateAnd(Changed, Cannot))};
}

static Value *addWithOverflow(Expansion &X) {
  Checked Sum = addOrSubtract(X);
  return X.pair(Sum.Result, Sum.Overflow);
}

static Value *addSaturating(Expansion &X) {
  auto &Call = cast<BinaryOpIntrinsic>(X.Call);
  Checked Sum = addOrSubtract(X);
  Value *Limit =
      Call.isSigned()
          ? signedLimit(X, Sum.Result, isNegative(X, X.arg(0)))
          : constantLike(Sum.Result,
                         Call.getBinaryOp() == Instruction::Add ? -1 : 0);
  return X.B.CreateSelect(Sum.Overflow, Limit, Sum.Result);
}

static Value *fullProduct(Expansion &X, bool IsSigned) {
  unsigned Bits = roundUpWidth(2 * widthOf(X.arg(0)));
  Value *Left = resize(X.B, X.arg(0), Bits, IsSigned);
  return X.B.CreateMul(Left, resize(X.B, X.arg(1), Bits, IsSigned), "",
                       /*HasNUW=*/!IsSigned, /*HasNSW=*/IsSigned);
}

template <bool IsSigned> static Value *multiplyWithOverflow(Expansion &X) {
  IRBuilderBase &B = X.B;
  unsigned Bits = widthOf(X.arg(0));
  if (Bits != 32 && Bits != 64) {
    Value *Full = fullProduct(X, IsSigned);
    Value *Low = resize(B, Full, Bits, IsSigned);
    return X.pair(
        Low, B.CreateICmpNE(resize(B, Low, widthOf(Full), IsSigned), Full));
  }
  Value *Low = B.CreateMul(X.arg(0), X.arg(1));
  Value *High = createExtInstCall(
      B, IsSigned ? spv::OpenCLStd::s_mul_hi : spv::OpenCLStd::u_mul_hi,
      Low->getType(), {X.arg(0), X.arg(1)});
  Value *Fits = IsSigned ? B.CreateAShr(Low, Bits - 1) : constantLike(Low, 0);
  return X.pair(Low, B.CreateICmpNE(High, Fits));
}

template <bool IsSigned> static Value *shiftSaturating(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *Shifted = B.CreateShl(X.arg(0), X.arg(1));
  Value *Back = B.CreateBinOp(IsSigned ? Instruction::AShr : Instruction::LShr,
                              Shifted, X.arg(1));
  Value *Limit = IsSigned ? signedLimit(X, Shifted, isNegative(X, X.arg(0)))
                          : constantLike(Shifted, -1);
  return B.CreateSelect(B.CreateICmpEQ(Back, X.arg(0)), Shifted, Limit);
}

// LangRef leaves the rounding of fixed-point results open. These round down, as
// LLVM's code generators do.

static Value *fixedProduct(Expansion &X, bool IsSigned) {
  Value *Full = fullProduct(X, IsSigned);
  return IsSigned ? X.B.CreateAShr(Full, X.immediate(2))
                  : X.B.CreateLShr(Full, X.immediate(2));
}

static Value *fixedQuotient(Expansion &X, bool IsSigned) {
  IRBuilderBase &B = X.B;
  // One more bit for the smallest number divided by -1.
  unsigned Bits = roundUpWidth(widthOf(&X.Call) + X.immediate(2) + IsSigned);
  Value *Left =
      B.CreateShl(resize(B, X.arg(0), Bits, IsSigned), X.immediate(2));
  Value *Right = resize(B, X.arg(1), Bits, IsSigned);
  if (!IsSigned)
    return B.CreateUDiv(Left, Right);
  Value *Quotient = B.CreateSDiv(Left, Right);
  Value *Inexact = B.CreateICmpNE(B.CreateMul(Quotient, Right), Left);
  Value *RoundedUp =
      B.CreateAnd(isNegative(X, B.CreateXor(Left, Right)), Inexact);
  return B.CreateSub(Quotient, B.CreateZExt(RoundedUp, Quotient->getType()));
}

template <Value *(*Wide)(Expansion &, bool), bool IsSigned>
static Value *wrapped(Expansion &X) {
  return X.B.CreateTrunc(Wide(X, IsSigned), X.type());
}

template <Value *(*Wide)(Expansion &, bool), bool IsSigned>
static Value *saturated(Expansion &X) {
  return saturate(X, Wide(X, IsSigned), widthOf(&X.Call), IsSigned);
}

constexpr IntrinsicRule Rules[] = {
    {"smin", minMax, hasLegalWidth},
    {"smax", minMax, hasLegalWidth},
    {"umin", minMax, hasLegalWidth},
    {"umax", minMax, hasLegalWidth},
    {"abs", absolute, hasLegalWidth},
    {"scmp", threeWay<CmpInst::ICMP_SLT>},
    {"ucmp", threeWay<CmpInst::ICMP_ULT>},
    {"sadd.with.overflow", addWithOverflow},
    {"uadd.with.overflow", addWithOverflow},
    {"ssub.with.overflow", addWithOverflow},
    {"usub.with.overflow", addWithOverflow},
    {"smul.with.overflow", multiplyWithOverflow<Signed>},
    {"umul.with.overflow", multiplyWithOverflow<Unsigned>},
    {"sadd.sat", addSaturating, hasLegalWidth},
    {"uadd.sat", addSaturating, hasLegalWidth},
    {"ssub.sat", addSaturating, hasLegalWidth},
    {"usub.sat", addSaturating, hasLegalWidth},
    {"sshl.sat", shiftSaturating<Signed>},
    {"ushl.sat", shiftSaturating<Unsigned>},
    {"smul.fix", wrapped<fixedProduct, Signed>},
    {"umul.fix", wrapped<fixedProduct, Unsigned>},
    {"smul.fix.sat", saturated<fixedProduct, Signed>},
    {"umul.fix.sat", saturated<fixedProduct, Unsigned>},
    {"sdiv.fix", wrapped<fixedQuotient, Signed>},
    {"udiv.fix", wrapped<fixedQuotient, Unsigned>},
    {"sdiv.fix.sat", saturated<fixedQuotient, Signed>},
    {"udiv.fix.sat", saturated<fixedQuotient, Unsigned>},
};

ArrayRef<IntrinsicRule> spirv::integerRules() { return Rules; }
