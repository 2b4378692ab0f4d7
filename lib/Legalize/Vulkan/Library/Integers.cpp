//===- Integers.cpp - Formulas for functions of integers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's instructions on bits take only 32 of them.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Vulkan/Library/Call.h"

#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::GLSLStd;
using spv::Op;
using spv::OpenCLStd;

constexpr bool Signed = true, Unsigned = false;

static Value *isLess(LibraryCall &X, bool IsSigned, Value *Left, Value *Right) {
  return X.B.CreateICmp(IsSigned ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT, Left,
                        Right);
}

static Value *shiftDown(LibraryCall &X, bool IsSigned, Value *V,
                        unsigned Bits) {
  return IsSigned ? X.B.CreateAShr(V, Bits) : X.B.CreateLShr(V, Bits);
}

static Value *first(LibraryCall &X) { return X[0]; }

static Value *absolute(LibraryCall &X) {
  Value *IsNegative = X.B.CreateIsNeg(X[0]);
  return X.B.CreateSelect(IsNegative, X.B.CreateNeg(X[0]), X[0]);
}

template <bool IsSigned, bool IsMax> static Value *extreme(LibraryCall &X) {
  return X.B.CreateSelect(isLess(X, IsSigned, X[0], X[1]), X[IsMax], X[!IsMax]);
}

template <bool IsSigned> static Value *clamp(LibraryCall &X) {
  Value *Raised =
      X.math(IsSigned ? OpenCLStd::s_max : OpenCLStd::u_max, {X[0], X[1]});
  return X.math(IsSigned ? OpenCLStd::s_min : OpenCLStd::u_min, {Raised, X[2]});
}

template <bool IsSigned> static Value *distance(LibraryCall &X) {
  Value *Down = X.B.CreateSub(X[0], X[1]), *Up = X.B.CreateNeg(Down);
  return X.B.CreateSelect(isLess(X, IsSigned, X[0], X[1]), Up, Down);
}

template <bool IsSigned, bool Adds> static Value *saturating(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Wrapped = Adds ? B.CreateAdd(X[0], X[1]) : B.CreateSub(X[0], X[1]);
  Value *WentWrong = Adds ? isLess(X, IsSigned, Wrapped, X[0])
                          : isLess(X, IsSigned, X[0], Wrapped);
  if (!IsSigned)
    return B.CreateSelect(WentWrong, constantLike(Wrapped, Adds ? -1 : 0),
                          Wrapped);
  unsigned Bits = widthOf(Wrapped);
  Value *Limit =
      B.CreateXor(B.CreateAShr(Wrapped, Bits - 1), APInt::getSignMask(Bits));
  return B.CreateSelect(B.CreateXor(WentWrong, B.CreateIsNeg(X[1])), Limit,
                        Wrapped);
}

template <bool IsSigned, bool RoundsUp> static Value *average(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Value *Half = shiftDown(X, IsSigned, B.CreateXor(X[0], X[1]), 1);
  return RoundsUp ? B.CreateSub(B.CreateOr(X[0], X[1]), Half)
                  : B.CreateAdd(B.CreateAnd(X[0], X[1]), Half);
}

static Value *doubled(LibraryCall &X, bool IsSigned, Value *V) {
  return resize(X.B, V, 2 * widthOf(V), IsSigned);
}

static Value *wideProduct(LibraryCall &X, bool IsSigned) {
  Value *Left = doubled(X, IsSigned, X[0]);
  return X.B.CreateMul(Left, doubled(X, IsSigned, X[1]));
}

/// The high half of the product of two 64-bit numbers, from those of halves.
static Value *longProduct(LibraryCall &X, bool IsSigned) {
  IRBuilderBase &B = X.B;
  auto Low = [&](Value *V) { return B.CreateAnd(V, UINT32_MAX); };
  auto High = [&](Value *V) { return B.CreateLShr(V, 32); };
  Value *Left[] = {Low(X[0]), High(X[0])}, *Right[] = {Low(X[1]), High(X[1])};
  Value *Middle = High(B.CreateMul(Left[0], Right[0]));
  Middle = B.CreateAdd(Middle, B.CreateMul(Left[1], Right[0]));
  Value *Other = Low(Middle);
  Other = B.CreateAdd(Other, B.CreateMul(Left[0], Right[1]));
  Value *Sum = B.CreateMul(Left[1], Right[1]);
  for (Value *Part : {Middle, Other})
    Sum = B.CreateAdd(Sum, High(Part));
  for (unsigned I = 0; IsSigned && I != 2; ++I)
    Sum = B.CreateSub(Sum, B.CreateAnd(B.CreateAShr(X[I], 63), X[1 - I]));
  return Sum;
}

template <bool IsSigned> static Value *highProduct(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  unsigned Bits = widthOf(X[0]);
  Value *High = nullptr;
  if (Bits == 64)
    High = longProduct(X, IsSigned);
  else if (Bits < 32)
    High =
        B.CreateTrunc(B.CreateLShr(wideProduct(X, IsSigned), Bits), X.Result);
  else
    High = inShortVectors(
        B, X.Result, {X[0], X[1]}, [&](Type *Ty, ArrayRef<Value *> A) {
          return B.CreateExtractValue(
              emitInstruction(B, IsSigned ? Op::SMulExtended : Op::UMulExtended,
                              StructType::get(Ty, Ty), A),
              1);
        });
  return X.size() == 3 ? B.CreateAdd(High, X[2]) : High;
}

template <bool IsSigned> static Value *saturatedProduct(LibraryCall &X) {
  return byLane(X.B, X.Result, X.Operands, [&](ArrayRef<Value *> Scalars) {
    LibraryCall One = X;
    One.Operands.assign(Scalars.begin(), Scalars.end());
    Value *Product = wideProduct(One, IsSigned);
    return saturate(X, X.B.CreateAdd(Product, doubled(X, IsSigned, One[2])),
                    widthOf(X[0]), IsSigned);
  });
}

static Value *shortProduct(LibraryCall &X) {
  Value *Product = X.B.CreateMul(X[0], X[1]);
  return X.size() == 3 ? X.B.CreateAdd(Product, X[2]) : Product;
}

static Value *rotate(LibraryCall &X) {
  return X.call(Intrinsic::fshl, {X[0], X[0], X[1]});
}

static Value *upsample(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  unsigned Bits = X.Result->getScalarSizeInBits();
  Value *High = B.CreateShl(resize(B, X[0], Bits, Unsigned), Bits / 2);
  return B.CreateOr(High, resize(B, X[1], Bits, Unsigned));
}

/// The 32-bit words of \p V, the lowest first.
static SmallVector<Value *, 2> wordsOf(LibraryCall &X, Value *V) {
  SmallVector<Value *, 2> Words = {resize(X.B, V, 32, Unsigned)};
  if (widthOf(V) == 64)
    Words.push_back(resize(X.B, X.B.CreateLShr(V, 32), 32, Unsigned));
  return Words;
}

static Value *onWord(LibraryCall &X, Op Opcode, Value *Word) {
  return inShortVectors(X.B, Word->getType(), Word,
                        [&](Type *Ty, ArrayRef<Value *> A) {
                          return emitInstruction(X.B, Opcode, Ty, A);
                        });
}

static Value *countOnes(LibraryCall &X) {
  Value *Sum = nullptr;
  for (Value *Word : wordsOf(X, X[0])) {
    Value *Count = onWord(X, Op::BitCount, Word);
    Sum = Sum ? X.B.CreateAdd(Sum, Count) : Count;
  }
  return X.B.CreateZExtOrTrunc(Sum, X.Result);
}

template <bool AreLeading> static Value *countZeros(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  SmallVector<Value *, 2> Words = wordsOf(X, X[0]);
  int Bits = static_cast<int>(widthOf(X[0])),
      Count = static_cast<int>(Words.size());
  Value *Result = constantLike(Words[0], Bits);
  // The word that is looked at last decides, unless it is zero.
  for (int Step = 0; Step != Count; ++Step) {
    int Index = AreLeading ? Step : Count - 1 - Step;
    Value *Word = Words[Index];
    Value *Place = B.CreateAdd(
        emitGLSL(B, AreLeading ? GLSLStd::FindUMsb : GLSLStd::FindILsb, Word),
        constantLike(Word, 32L * Index));
    if (AreLeading)
      Place = B.CreateSub(constantLike(Word, Bits - 1), Place);
    Result = B.CreateSelect(B.CreateIsNull(Word), Result, Place);
  }
  return B.CreateZExtOrTrunc(Result, X.Result);
}

static Value *reverseBits(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  unsigned Bits = widthOf(X[0]);
  SmallVector<Value *, 2> Words = wordsOf(X, X[0]);
  Value *Top = onWord(X, Op::BitReverse, Words[0]);
  if (Bits <= 32)
    return B.CreateTrunc(B.CreateLShr(Top, 32 - Bits), X.Result);
  Top = B.CreateShl(B.CreateZExt(Top, X.Result), 32);
  return B.CreateOr(
      Top, B.CreateZExt(onWord(X, Op::BitReverse, Words[1]), X.Result));
}

static Value *chooseBits(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  Values Bits;
  for (Value *Operand : X.Operands)
    Bits.push_back(B.CreateBitCast(Operand, integerTypeFor(X.Result)));
  Value *Changes = B.CreateAnd(B.CreateXor(Bits[0], Bits[1]), Bits[2]);
  return B.CreateBitCast(B.CreateXor(Bits[0], Changes), X.Result);
}

static Value *chooseLanes(LibraryCall &X) {
  return X.B.CreateSelect(X.Result->isVectorTy() ? X.B.CreateIsNeg(X[2])
                                                 : X.B.CreateIsNotNull(X[2]),
                          X[1], X[0]);
}

static Value *shuffle(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (!lanesOf(X.Result) || !lanesOf(X[0]->getType()) ||
      X[0]->getType()->getScalarType() != X.Result->getScalarType())
    return X.mismatch();
  Value *All = X.size() == 3 ? concatenateVectors(B, {X[0], X[1]}) : X[0];
  Value *Mask = B.CreateAnd(resize(B, X.Operands.back(), 32, Unsigned),
                            lanesOf(All->getType()) - 1);
  return X.vector(X.Result, [&](unsigned Lane) {
    return B.CreateExtractElement(All, X.lane(Mask, Lane));
  });
}

static constexpr FunctionRow Rows[] = {
    {OpenCLStd::s_abs, absolute},
    {OpenCLStd::u_abs, first},
    {OpenCLStd::s_min, extreme<Signed, false>},
    {OpenCLStd::u_min, extreme<Unsigned, false>},
    {OpenCLStd::s_max, extreme<Signed, true>},
    {OpenCLStd::u_max, extreme<Unsigned, true>},
    {OpenCLStd::s_clamp, clamp<Signed>},
    {OpenCLStd::u_clamp, clamp<Unsigned>},
    {OpenCLStd::s_abs_diff, distance<Signed>},
    {OpenCLStd::u_abs_diff, distance<Unsigned>},
    {OpenCLStd::s_add_sat, saturating<Signed, true>},
    {OpenCLStd::u_add_sat, saturating<Unsigned, true>},
    {OpenCLStd::s_sub_sat, saturating<Signed, false>},
    {OpenCLStd::u_sub_sat, saturating<Unsigned, false>},
    {OpenCLStd::s_hadd, average<Signed, false>},
    {OpenCLStd::u_hadd, average<Unsigned, false>},
    {OpenCLStd::s_rhadd, average<Signed, true>},
    {OpenCLStd::u_rhadd, average<Unsigned, true>},
    {OpenCLStd::s_mul_hi, highProduct<Signed>},
    {OpenCLStd::u_mul_hi, highProduct<Unsigned>},
    {OpenCLStd::s_mad_hi, highProduct<Signed>},
    {OpenCLStd::u_mad_hi, highProduct<Unsigned>},
    {OpenCLStd::s_mad_sat, saturatedProduct<Signed>},
    {OpenCLStd::u_mad_sat, saturatedProduct<Unsigned>},
    {OpenCLStd::s_mul24, shortProduct},
    {OpenCLStd::u_mul24, shortProduct},
    {OpenCLStd::s_mad24, shortProduct},
    {OpenCLStd::u_mad24, shortProduct},
    {OpenCLStd::rotate, rotate},
    {OpenCLStd::s_upsample, upsample},
    {OpenCLStd::u_upsample, upsample},
    {OpenCLStd::popcount, countOnes},
    {OpenCLStd::clz, countZeros<true>},
    {OpenCLStd::ctz, countZeros<false>},
    {OpenCLStd::bitselect, chooseBits},
    {OpenCLStd::select, chooseLanes},
    {OpenCLStd::shuffle, shuffle},
    {OpenCLStd::shuffle2, shuffle},
};

ArrayRef<FunctionRow> vulkan::integerRows() { return Rows; }

/// The last two operands are where a field starts, and its length.
static Value *bitField(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  auto Amount = [&](Value *Scalar) {
    Scalar = B.CreateZExtOrTrunc(Scalar, X.Result->getScalarType());
    return lanesOf(X.Result) ? B.CreateVectorSplat(lanesOf(X.Result), Scalar)
                             : Scalar;
  };
  Value *Start = Amount(X[X.size() - 2]), *Length = Amount(X[X.size() - 1]);
  Value *Spare = B.CreateSub(constantLike(Length, widthOf(Length)), Length);
  Value *IsEmpty = B.CreateIsNull(Length);
  if (X.Opcode == Op::BitFieldInsert) {
    Value *Mask =
        B.CreateShl(B.CreateLShr(constantLike(Start, -1), Spare), Start);
    Value *Changes =
        B.CreateAnd(B.CreateXor(X[0], B.CreateShl(X[1], Start)), Mask);
    return B.CreateSelect(IsEmpty, X[0], B.CreateXor(X[0], Changes));
  }
  Value *AtTop = B.CreateShl(X[0], B.CreateSub(Spare, Start));
  return B.CreateSelect(IsEmpty, constantLike(AtTop, 0),
                        X.Opcode == Op::BitFieldSExtract
                            ? B.CreateAShr(AtTop, Spare)
                            : B.CreateLShr(AtTop, Spare));
}

static Value *dotProduct(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  bool Accumulates = X.Opcode >= Op::SDotAccSat;
  bool IsPacked = X.size() == 3U + Accumulates;
  if (!X.fits(std::string("wi<") + (Accumulates ? "=" : "") +
              (IsPacked ? "c" : "")))
    return nullptr;
  if (IsPacked ? !X[0]->getType()->isIntegerTy(32) : !lanesOf(X[0]->getType()))
    return X.mismatch();
  bool AreSigned[] = {X.Opcode != Op::UDot && X.Opcode != Op::UDotAccSat,
                      X.Opcode == Op::SDot || X.Opcode == Op::SDotAccSat};
  auto Factor = [&](unsigned Side, unsigned Lane) {
    Value *V = IsPacked ? shiftDown(X, AreSigned[Side],
                                    B.CreateShl(X[Side], 24 - (8 * Lane)), 24)
                        : X.lane(X[Side], Lane);
    return B.CreateIntCast(V, X.Result, AreSigned[Side]);
  };
  Value *Sum = Constant::getNullValue(X.Result);
  for (unsigned Lane : seq(IsPacked ? 4 : lanesOf(X[0]->getType()))) {
    Value *Left = Factor(0, Lane);
    Sum = B.CreateAdd(Sum, B.CreateMul(Left, Factor(1, Lane)));
  }
  if (!Accumulates)
    return Sum;
  return X.math(AreSigned[0] ? OpenCLStd::s_add_sat : OpenCLStd::u_add_sat,
                {Sum, X[2]});
}

static constexpr OpcodeRow BitRows[] = {
    {Op::BitReverse, Op::BitReverse, "i=", reverseBits},
    {Op::BitCount, Op::BitCount, "iI", countOnes},
    {Op::BitFieldInsert, Op::BitFieldInsert, "i==ww", bitField},
    {Op::BitFieldSExtract, Op::BitFieldUExtract, "i=ww", bitField},
    {Op::SDot, Op::SUDotAccSat, "", dotProduct},
};

ArrayRef<OpcodeRow> vulkan::bitRows() { return BitRows; }

/// See cl_amd_media_ops. Clang declares these for SPIR, and programs use them.
Value *vulkan::expandMediaFunction(IRBuilderBase &B, CallInst &Call) {
  StringRef Name = baseNameOf(Call.getCalledFunction()->getName());
  Type *Ty = Call.getType();
  if ((Name != "amd_bitalign" && Name != "amd_bytealign") ||
      !Ty->isIntOrIntVectorTy(32) ||
      !Call.getFunctionType()->params().equals({Ty, Ty, Ty}))
    return nullptr;
  Value *Bits =
      B.CreateShl(Call.getArgOperand(2), Name == "amd_bytealign" ? 3 : 0);
  return B.CreateIntrinsic(
      Ty, Intrinsic::fshr,
      {Call.getArgOperand(0), Call.getArgOperand(1), Bits});
}
