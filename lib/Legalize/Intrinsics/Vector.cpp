//===- Vector.cpp - Operations across lanes -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reductions, shuffles with a name, masks, and matrices held in vectors.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {
using Combiner = Value *(*)(Expansion &, Value *, Value *);
} // namespace

template <Instruction::BinaryOps Opcode>
static Value *op(Expansion &X, Value *Left, Value *Right) {
  return X.B.CreateBinOp(Opcode, Left, Right);
}

template <Intrinsic::ID ID>
static Value *fn(Expansion &X, Value *Left, Value *Right) {
  return X.call(ID, {Left, Right});
}

static Value *slice(Expansion &X, Value *V, unsigned Start, unsigned Lanes) {
  return X.B.CreateShuffleVector(V, createSequentialMask(Start, Lanes, 0));
}

static Value *reduceInAnyOrder(Expansion &X, Value *V, Combiner Combine) {
  unsigned Lanes = lanesOf(V->getType());
  for (; Lanes > 2 && isPowerOf2_32(Lanes); Lanes /= 2) {
    Value *Low = slice(X, V, 0, Lanes / 2);
    V = Combine(X, Low, slice(X, V, Lanes / 2, Lanes / 2));
  }
  Value *Result = X.lane(V, 0);
  for (unsigned Index = 1; Index < Lanes; ++Index)
    Result = Combine(X, Result, X.lane(V, Index));
  return Result;
}

template <Combiner Combine> static Value *reduce(Expansion &X) {
  X.keepFastMathFlags();
  return reduceInAnyOrder(X, X.arg(0), Combine);
}

template <Combiner Combine> static Value *reduceInOrder(Expansion &X) {
  X.keepFastMathFlags();
  Value *Result = X.arg(0);
  if (X.Call.hasAllowReassoc())
    return Combine(X, Result, reduceInAnyOrder(X, X.arg(1), Combine));
  for (unsigned Index = 0; Index < lanesOf(X.arg(1)->getType()); ++Index)
    Result = Combine(X, Result, X.lane(X.arg(1), Index));
  return Result;
}

template <Combiner Combine> static Value *reducePartly(Expansion &X) {
  X.keepFastMathFlags();
  unsigned Lanes = lanesOf(X.type());
  unsigned Total = lanesOf(X.arg(1)->getType());
  if (!X.type()->isVectorTy() || Total % Lanes != 0 ||
      X.arg(1)->getType() !=
          FixedVectorType::get(X.type()->getScalarType(), Total))
    return X.Diag.invalid("the operand must be a multiple of the accumulator");
  Value *Result = X.arg(0);
  for (unsigned Start = 0; Start < Total; Start += Lanes)
    Result = Combine(X, Result, slice(X, X.arg(1), Start, Lanes));
  return Result;
}

/// Shuffles \p Left and \p Right so that each lane comes from \p Source(lane).
static Value *permute(Expansion &X, Value *Left, Value *Right,
                      function_ref<unsigned(unsigned)> Source) {
  SmallVector<int> Mask;
  for (unsigned Index = 0; Index < lanesOf(X.type()); ++Index)
    Mask.push_back(static_cast<int>(Source(Index)));
  return X.B.CreateShuffleVector(
      Left, Right ? Right : PoisonValue::get(Left->getType()), Mask);
}

static Value *reverseLanes(Expansion &X) {
  return X.B.CreateVectorReverse(X.arg(0));
}

static Value *spliceAt(Expansion &X, uint64_t Start) {
  if (Start > lanesOf(X.type()))
    return PoisonValue::get(X.type());
  return permute(X, X.arg(0), X.arg(1), [&](unsigned I) { return Start + I; });
}

static Value *spliceLeft(Expansion &X) { return spliceAt(X, X.immediate(2)); }

static Value *spliceRight(Expansion &X) {
  return spliceAt(X, lanesOf(X.type()) - X.immediate(2));
}

static Value *splice(Expansion &X) {
  int64_t Offset = cast<ConstantInt>(X.arg(2))->getSExtValue();
  return spliceAt(X, Offset < 0 ? Offset + lanesOf(X.type()) : Offset);
}

static Value *extractLanes(Expansion &X) {
  return slice(X, X.arg(0), X.immediate(1), lanesOf(X.type()));
}

static Value *insertLanes(Expansion &X) {
  unsigned Lanes = lanesOf(X.type());
  unsigned Inserted = lanesOf(X.arg(1)->getType());
  unsigned Start = X.immediate(2);
  Value *Widened = X.B.CreateShuffleVector(
      X.arg(1), createSequentialMask(0, Inserted, Lanes - Inserted));
  return permute(X, X.arg(0), Widened, [&](unsigned I) {
    return I >= Start && I < Start + Inserted ? Lanes + I - Start : I;
  });
}

static Value *interleaveLanes(Expansion &X) {
  unsigned Factor = X.Call.arg_size();
  return X.vector(X.type(), [&](unsigned I) {
    return X.lane(X.arg(I % Factor), I / Factor);
  });
}

static Value *deinterleaveLanes(Expansion &X) {
  unsigned Factor = X.type()->getStructNumElements();
  unsigned Lanes = lanesOf(X.type()->getStructElementType(0));
  Value *Result = PoisonValue::get(X.type());
  for (unsigned Part = 0; Part < Factor; ++Part)
    Result = X.B.CreateInsertValue(
        Result,
        X.B.CreateShuffleVector(X.arg(0),
                                createStrideMask(Part, Factor, Lanes)),
        Part);
  return Result;
}

Constant *spirv::laneNumbers(Type *Element, unsigned Lanes) {
  SmallVector<Constant *> Numbers;
  for (unsigned Index = 0; Index < Lanes; ++Index)
    Numbers.push_back(ConstantInt::get(
        Element, APInt(32, Index).zextOrTrunc(Element->getIntegerBitWidth())));
  return ConstantVector::get(Numbers);
}

Value *spirv::lanesBelow(Expansion &X, Value *Bound, unsigned Lanes) {
  if (widthOf(Bound) < 32)
    Bound = resize(X.B, Bound, 32, false);
  return X.B.CreateICmpULT(laneNumbers(Bound->getType(), Lanes),
                           X.B.CreateVectorSplat(Lanes, Bound));
}

static Value *stepVector(Expansion &X) {
  return laneNumbers(X.type()->getScalarType(), lanesOf(X.type()));
}

static Value *activeLaneMask(Expansion &X) {
  Value *Left = X.call(Intrinsic::usub_sat, {X.integer(1), X.integer(0)});
  return lanesBelow(X, Left, lanesOf(X.type()));
}

/// The lanes that two accesses can do at once without one affecting the other.
template <bool StoreIsFirst> static Value *dependenceMask(Expansion &X) {
  IRBuilderBase &B = X.B;
  if (!X.type()->isIntOrIntVectorTy(1))
    return X.Diag.invalid("the result must be a mask");
  Value *First = B.CreatePtrToInt(X.arg(0), B.getInt64Ty());
  Value *Distance =
      B.CreateSub(B.CreatePtrToInt(X.arg(1), B.getInt64Ty()), First);
  if (StoreIsFirst)
    Distance = X.call(Intrinsic::abs, {Distance, B.getFalse()});
  Value *Safe = B.CreateSDiv(Distance, X.arg(2));
  return lanesBelow(X,
                    B.CreateSelect(B.CreateICmpSGT(Safe, B.getInt64(0)), Safe,
                                   constantLike(Safe, -1)),
                    lanesOf(X.type()));
}

static Value *vectorLength(Expansion &X) {
  if (X.immediate(2) != 0)
    return X.Diag.unsupported("SPIR-V has no scalable vectors");
  return X.call(Intrinsic::umin,
                {saturate(X, X.integer(0), 32, false), X.arg(1)});
}

static Value *countZeroLanes(Expansion &X) {
  IRBuilderBase &B = X.B;
  unsigned Lanes = lanesOf(X.arg(0)->getType());
  if (!X.arg(0)->getType()->isIntOrIntVectorTy() || X.type()->isVectorTy())
    return X.Diag.invalid("the operand must be a vector of integers");
  Value *Numbers = laneNumbers(B.getInt32Ty(), Lanes);
  Value *Candidates = B.CreateSelect(B.CreateIsNull(X.arg(0)),
                                     constantLike(Numbers, Lanes), Numbers);
  return B.CreateZExtOrTrunc(B.CreateIntMinReduce(Candidates), X.type());
}

static Value *lastActiveLane(Expansion &X) {
  Value *Result = X.arg(2);
  for (unsigned Index = 0; Index < lanesOf(X.arg(0)->getType()); ++Index) {
    Value *Active = X.lane(X.arg(1), Index);
    Result = X.B.CreateSelect(Active, X.lane(X.arg(0), Index), Result);
  }
  return Result;
}

static Value *compressLanes(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *Result = X.arg(2);
  Value *Position = B.getInt32(0);
  for (unsigned Index = 0; Index < lanesOf(X.type()); ++Index) {
    Value *Active = X.lane(X.arg(1), Index);
    Value *Old = B.CreateExtractElement(Result, Position);
    Value *New = B.CreateSelect(Active, X.lane(X.arg(0), Index), Old);
    Result = B.CreateInsertElement(Result, New, Position);
    Position = B.CreateAdd(Position, B.CreateZExt(Active, B.getInt32Ty()));
  }
  return Result;
}

static Value *matchLanes(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *Found = Constant::getNullValue(X.type());
  for (unsigned Index = 0; Index < lanesOf(X.arg(1)->getType()); ++Index) {
    Value *Needle =
        B.CreateVectorSplat(lanesOf(X.type()), X.lane(X.arg(1), Index));
    Found = B.CreateOr(B.CreateICmpEQ(X.arg(0), Needle), Found);
  }
  return B.CreateLogicalAnd(X.arg(2), Found);
}

// Matrices are stored column by column.

static Value *transposeMatrix(Expansion &X) {
  unsigned Rows = X.immediate(1);
  unsigned Columns = X.immediate(2);
  return permute(X, X.arg(0), nullptr, [&](unsigned I) {
    return (I % Columns * Rows) + (I / Columns);
  });
}

static Value *multiplyMatrices(Expansion &X) {
  unsigned Rows = X.immediate(2);
  unsigned Inner = X.immediate(3);

  bool IsFloat = X.type()->isFPOrFPVectorTy();
  X.keepFastMathFlags();
  return X.vector(X.type(), [&](unsigned I) {
    Value *Sum = nullptr;
    for (unsigned K = 0; K < Inner; ++K) {
      Value *Left = X.lane(X.arg(0), (K * Rows) + (I % Rows));
      Value *Term =
          X.B.CreateBinOp(IsFloat ? Instruction::FMul : Instruction::Mul, Left,
                          X.lane(X.arg(1), (I / Rows * Inner) + K));
      Sum = Sum ? X.B.CreateBinOp(
                      IsFloat ? Instruction::FAdd : Instruction::Add, Sum, Term)
                : Term;
    }
    return Sum;
  });
}

constexpr IntrinsicRule Rules[] = {
    {"vector.reduce.add", reduce<op<Instruction::Add>>},
    {"vector.reduce.mul", reduce<op<Instruction::Mul>>},
    {"vector.reduce.and", reduce<op<Instruction::And>>},
    {"vector.reduce.or", reduce<op<Instruction::Or>>},
    {"vector.reduce.xor", reduce<op<Instruction::Xor>>},
    {"vector.reduce.smin", reduce<fn<Intrinsic::smin>>},
    {"vector.reduce.smax", reduce<fn<Intrinsic::smax>>},
    {"vector.reduce.umin", reduce<fn<Intrinsic::umin>>},
    {"vector.reduce.umax", reduce<fn<Intrinsic::umax>>},
    {"vector.reduce.fmin", reduce<fn<Intrinsic::minnum>>},
    {"vector.reduce.fmax", reduce<fn<Intrinsic::maxnum>>},
    {"vector.reduce.fminimum", reduce<fn<Intrinsic::minimum>>},
    {"vector.reduce.fmaximum", reduce<fn<Intrinsic::maximum>>},
    {"vector.reduce.fadd", reduceInOrder<op<Instruction::FAdd>>},
    {"vector.reduce.fmul", reduceInOrder<op<Instruction::FMul>>},
    {"vector.partial.reduce.add", reducePartly<op<Instruction::Add>>},
    {"vector.partial.reduce.fadd", reducePartly<op<Instruction::FAdd>>},
    {"vector.reverse", reverseLanes},
    {"vector.splice.left", spliceLeft},
    {"vector.splice.right", spliceRight},
    {"vector.extract", extractLanes},
    {"vector.insert", insertLanes},
    {"vector.interleave2", interleaveLanes},
    {"vector.interleave3", interleaveLanes},
    {"vector.interleave4", interleaveLanes},
    {"vector.interleave5", interleaveLanes},
    {"vector.interleave6", interleaveLanes},
    {"vector.interleave7", interleaveLanes},
    {"vector.interleave8", interleaveLanes},
    {"vector.deinterleave2", deinterleaveLanes},
    {"vector.deinterleave3", deinterleaveLanes},
    {"vector.deinterleave4", deinterleaveLanes},
    {"vector.deinterleave5", deinterleaveLanes},
    {"vector.deinterleave6", deinterleaveLanes},
    {"vector.deinterleave7", deinterleaveLanes},
    {"vector.deinterleave8", deinterleaveLanes},
    {"stepvector", stepVector},
    {"get.active.lane.mask", activeLaneMask},
    {"loop.dependence.war.mask", dependenceMask<false>},
    {"loop.dependence.raw.mask", dependenceMask<true>},
    {"experimental.get.vector.length", vectorLength},
    {"experimental.cttz.elts", countZeroLanes},
    {"experimental.vector.extract.last.active", lastActiveLane},
    {"experimental.vector.compress", compressLanes},
    {"experimental.vector.match", matchLanes},
    {"matrix.transpose", transposeMatrix},
    {"matrix.multiply", multiplyMatrices},
    // The names in earlier versions of LLVM.
    {"vector.splice", splice},
    {"experimental.stepvector", stepVector},
    {"experimental.vector.partial.reduce.add",
     reducePartly<op<Instruction::Add>>},
};

ArrayRef<IntrinsicRule> spirv::vectorRules() { return Rules; }
