//===- Bits.cpp - Counting and moving bits --------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"

using namespace llvm;
using namespace llvm::spirv;

/// Cuts \p V into integers of a legal width, the lowest first. The last is
/// padded with zeros.
static SmallVector<Value *> limbsOf(IRBuilderBase &B, Value *V) {
  unsigned Bits = std::min(roundUpWidth(widthOf(V)), 64U);
  SmallVector<Value *> Limbs = {resize(B, V, Bits, false)};
  for (unsigned Start = Bits; Start < widthOf(V); Start += Bits)
    Limbs.push_back(resize(B, B.CreateLShr(V, Start), Bits, false));
  return Limbs;
}

static Value *countOnes(Expansion &X) {
  Value *Sum = nullptr;
  for (Value *Limb : limbsOf(X.B, X.arg(0))) {
    Value *Count = X.call(Intrinsic::ctpop, {Limb});
    Sum = Sum ? X.B.CreateAdd(Sum, Count) : Count;
  }
  return X.B.CreateZExtOrTrunc(Sum, X.type());
}

static Value *countZeros(Expansion &X) {
  IRBuilderBase &B = X.B;
  Intrinsic::ID ID = X.Call.getIntrinsicID();
  SmallVector<Value *> Limbs = limbsOf(B, X.arg(0));
  unsigned LimbBits = widthOf(Limbs.front());
  unsigned Padding = (Limbs.size() * LimbBits) - widthOf(&X.Call);
  if (ID == Intrinsic::cttz) {
    if (Padding != 0)
      Limbs.back() =
          B.CreateOr(Limbs.back(), APInt::getHighBitsSet(LimbBits, Padding));
    std::reverse(Limbs.begin(), Limbs.end());
  }

  // From the limb that matters least: a later one adds to the count so far if
  // it is zero, and otherwise replaces it.
  Value *Total = nullptr;
  for (Value *Limb : Limbs) {
    Value *Count = X.call(ID, {Limb, B.getFalse()});
    if (Total) {
      Value *Further = B.CreateAdd(Total, Count);
      Count = B.CreateSelect(B.CreateIsNull(Limb), Further, Count);
    }
    Total = Count;
  }
  if (ID == Intrinsic::ctlz && Padding != 0)
    Total = B.CreateSub(Total, constantLike(Total, Padding));
  return B.CreateZExtOrTrunc(Total, X.type());
}

/// Reverses the order of the groups of \p Unit bits in \p V, whose width is a
/// power of two, by swapping halves, then quarters, and so on.
static Value *swapGroups(IRBuilderBase &B, Value *V, unsigned Unit) {
  unsigned Bits = widthOf(V);
  for (unsigned Step = Bits / 2; Step >= Unit; Step /= 2) {
    APInt Mask = APInt::getSplat(Bits, APInt::getLowBitsSet(2 * Step, Step));
    Value *Up = B.CreateShl(B.CreateAnd(V, Mask), Step);
    V = B.CreateOr(Up, B.CreateAnd(B.CreateLShr(V, Step), Mask));
  }
  return V;
}

static bool hasBitReverse(const Options &Opts) {
  return Opts.Policy.allows(spv::Capability::BitInstructions);
}

template <unsigned Unit> static Value *reverseGroups(Expansion &X) {
  unsigned Bits = widthOf(&X.Call);
  unsigned Padded = roundUpWidth(Bits);
  Value *V = resize(X.B, X.arg(0), Padded, false);
  if (Unit == 1 && hasBitReverse(X.Opts) && isStandardWidth(Padded))
    V = X.call(Intrinsic::bitreverse, {V});
  else
    V = swapGroups(X.B, V, Unit);
  if (Padded == Bits)
    return V;
  return X.B.CreateTrunc(X.B.CreateLShr(V, Padded - Bits), X.type());
}

static bool isLegalBitReverse(const CallInst &Call, const Options &Opts) {
  return hasBitReverse(Opts) && hasLegalWidth(Call, Opts);
}

// Consumers know this pattern, and make a rotation or a funnel shift of it.
template <bool IsLeft> static Value *funnelShift(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *High = X.arg(0);
  Value *Low = X.arg(1);
  Value *Unshifted = IsLeft ? High : Low;
  unsigned Bits = widthOf(High);
  if (Bits == 1)
    return Unshifted;

  // Hash functions have thousands of these, and folding the rest is slow.
  if (const auto *Known = dyn_cast<ConstantInt>(X.arg(2))) {
    uint64_t Amount = Known->getValue().urem(Bits);
    if (!Amount)
      return Unshifted;
    uint64_t Left = IsLeft ? Amount : Bits - Amount;
    Value *Upper = B.CreateShl(High, Left);
    return B.CreateOr(Upper, B.CreateLShr(Low, Bits - Left));
  }

  Value *Width = constantLike(High, Bits);
  auto Wrap = [&](Value *Amount) {
    return isPowerOf2_32(Bits) ? B.CreateAnd(Amount, Bits - 1)
                               : B.CreateURem(Amount, Width);
  };
  Value *Amount = Wrap(X.arg(2));
  Value *Rest = Wrap(B.CreateSub(Width, Amount));
  Value *Upper = B.CreateShl(High, IsLeft ? Amount : Rest);
  Value *Result = B.CreateOr(Upper, B.CreateLShr(Low, IsLeft ? Rest : Amount));
  if (High == Low)
    return Result;
  Value *IsZero = B.CreateIsNull(Amount);
  if (isa<Constant>(IsZero) && cast<Constant>(IsZero)->isNullValue())
    return Result;
  return B.CreateSelect(IsZero, Unshifted, Result);
}

static Value *carrylessMultiply(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *Zero = Constant::getNullValue(X.type());
  unsigned Bits = widthOf(Zero);
  if (Bits == 1)
    return B.CreateAnd(X.arg(0), X.arg(1));

  Value *Product = nullptr;
  // The state of the loop: the sum so far, and the position of the next bit.
  Type *StateTy = StructType::get(X.type(), B.getInt32Ty());
  emitLoop(B, Constant::getNullValue(StateTy), [&](Value *State) -> Iteration {
    Value *Index = B.CreateExtractValue(State, 1);
    Value *Amount = resize(B, Index, Bits, false);
    if (X.type()->isVectorTy())
      Amount = B.CreateVectorSplat(lanesOf(X.type()), Amount);
    Value *Mask = B.CreateNeg(B.CreateAnd(B.CreateLShr(X.arg(1), Amount), 1));
    Value *Term = B.CreateAnd(B.CreateShl(X.arg(0), Amount), Mask);
    Product = B.CreateXor(B.CreateExtractValue(State, 0), Term);
    Value *Next = B.CreateAdd(Index, B.getInt32(1));
    State =
        B.CreateInsertValue(B.CreateInsertValue(State, Product, 0), Next, 1);
    return {State, B.CreateICmpEQ(Next, B.getInt32(Bits))};
  });
  return Product;
}

constexpr IntrinsicRule Rules[] = {
    {"ctpop", countOnes, hasLegalWidth},
    {"ctlz", countZeros, hasLegalWidth},
    {"cttz", countZeros, hasLegalWidth},
    {"bswap", reverseGroups<8>},
    {"bitreverse", reverseGroups<1>, isLegalBitReverse},
    {"fshl", funnelShift<true>},
    {"fshr", funnelShift<false>},
    {"clmul", carrylessMultiply},
};

ArrayRef<IntrinsicRule> spirv::bitRules() { return Rules; }
