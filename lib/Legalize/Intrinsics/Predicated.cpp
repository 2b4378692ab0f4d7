//===- Predicated.cpp - Vector-predicated operations ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The llvm.vp intrinsics have a mask and a length, and their inactive lanes are
// poison. So most are simply the operation on every lane; the rest are those
// where an inactive lane could trap or change the result.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Intrinsics/Rules.h"

using namespace llvm;
using namespace llvm::spirv;

/// The lanes that are in the mask and below the length, the last two arguments.
static Value *activeLanes(Expansion &X) {
  unsigned Count = X.Call.arg_size();
  Value *Mask = X.arg(Count - 2);
  return X.B.CreateLogicalAnd(
      lanesBelow(X, X.arg(Count - 1), lanesOf(Mask->getType())), Mask);
}

/// LLVM's verifier lets these intrinsics take a vector of anything.
static bool checkElements(Expansion &X, Type *Ty, bool WantsFloat) {
  if (WantsFloat ? Ty->isFPOrFPVectorTy() : Ty->isIntOrIntVectorTy())
    return true;
  return X.Diag.invalid("the operands must be {0}",
                        WantsFloat ? "floating-point numbers" : "integers");
}

static bool hasFloatName(const Expansion &X, StringRef Prefix) {
  return X.Call.getCalledFunction()->getName()[Prefix.size()] == 'f';
}

static Value *onEveryLane(Expansion &X) {
  auto &Call = cast<VPIntrinsic>(X.Call);
  IRBuilderBase &B = X.B;
  SmallVector<Value *> Operands(drop_end(Call.args(), 2));
  X.keepFastMathFlags();
  if (auto *Compare = dyn_cast<VPCmpIntrinsic>(&Call))
    return B.CreateCmp(Compare->getPredicate(), Operands[0], Operands[1]);
  if (std::optional<unsigned> Opcode = Call.getFunctionalOpcode()) {
    if (Instruction::isCast(*Opcode))
      return B.CreateCast(static_cast<Instruction::CastOps>(*Opcode),
                          Operands[0], X.type());
    if (!checkElements(X, X.type(), hasFloatName(X, "llvm.vp.")))
      return nullptr;
    if (Instruction::isIntDivRem(*Opcode))
      Operands[1] = B.CreateSelect(activeLanes(X), Operands[1],
                                   constantLike(Operands[1], 1));
    return B.CreateNAryOp(*Opcode, Operands);
  }
  std::optional<Intrinsic::ID> ID = Call.getFunctionalIntrinsicID();
  auto *Signature =
      FunctionType::get(X.type(), Call.getFunctionType()->params().drop_back(2),
                        /*isVarArg=*/false);
  SmallVector<Type *> Overloads;
  if (!ID || !Intrinsic::getIntrinsicSignature(*ID, Signature, Overloads))
    return X.Diag.invalid("the operation does not take these types");
  return B.CreateIntrinsic(X.type(), *ID, Operands);
}

static Value *selectLanes(Expansion &X) {
  return X.B.CreateSelect(X.arg(0), X.arg(1), X.arg(2));
}

static Value *mergeLanes(Expansion &X) {
  Value *Below = lanesBelow(X, X.arg(3), lanesOf(X.type()));
  return X.B.CreateSelect(X.B.CreateLogicalAnd(Below, X.arg(0)), X.arg(1),
                          X.arg(2));
}

/// Folds in one active lane at a time, which needs no neutral value.
static Value *reduce(Expansion &X) {
  IRBuilderBase &B = X.B;
  Intrinsic::ID ID = *cast<VPIntrinsic>(X.Call).getFunctionalIntrinsicID();
  if (!checkElements(X, X.type(), hasFloatName(X, "llvm.vp.reduce.")))
    return nullptr;
  bool HasStart = ID == Intrinsic::vector_reduce_fadd ||
                  ID == Intrinsic::vector_reduce_fmul;
  Value *Active = activeLanes(X);
  Value *Result = X.arg(0);
  for (unsigned Index = 0; Index < lanesOf(Active->getType()); ++Index) {
    SmallVector<Value *, 2> Terms = {Result, X.lane(X.arg(1), Index)};
    if (HasStart)
      Terms[1] = B.CreateVectorSplat(1, Terms[1]);
    else
      Terms = {X.vector(FixedVectorType::get(X.type(), 2),
                        [&](unsigned I) { return Terms[I]; })};
    Value *Next = B.CreateIntrinsic(X.type(), ID, Terms);
    Result = B.CreateSelect(X.lane(Active, Index), Next, Result);
  }
  return Result;
}

static Value *countZeroLanes(Expansion &X) {
  IRBuilderBase &B = X.B;
  if (!checkElements(X, X.arg(0)->getType(), /*WantsFloat=*/false) ||
      !X.checkSameShape(X.type(), B.getInt32Ty()))
    return nullptr;
  Value *Active = activeLanes(X);
  Value *Stops = B.CreateLogicalAnd(Active, B.CreateIsNotNull(X.arg(0)));
  Value *Count = B.CreateIntrinsic(
      B.getInt32Ty(), Intrinsic::experimental_cttz_elts, {Stops, B.getFalse()});
  return B.CreateZExtOrTrunc(X.call(Intrinsic::umin, {Count, X.arg(3)}),
                             X.type());
}

static Value *reverseLanes(Expansion &X) {
  return X.vector(X.type(), [&](unsigned I) {
    Value *Source =
        X.call(Intrinsic::usub_sat, {X.arg(2), X.B.getInt32(I + 1)});
    return X.B.CreateExtractElement(X.arg(0), Source);
  });
}

static Value *spliceLanes(Expansion &X) {
  IRBuilderBase &B = X.B;
  Value *FirstLength = X.arg(4);
  Value *Start = X.arg(2);
  if (cast<ConstantInt>(Start)->isNegative())
    Start = B.CreateAdd(FirstLength, Start);
  auto At = [&](Value *Vector, Value *Index) {
    Value *Last = B.getInt32(lanesOf(X.type()) - 1);
    return B.CreateExtractElement(Vector,
                                  X.call(Intrinsic::umin, {Index, Last}));
  };
  return X.vector(X.type(), [&](unsigned I) {
    Value *Index = B.CreateAdd(Start, B.getInt32(I));
    Value *First = At(X.arg(0), Index);
    Value *Second = At(X.arg(1), B.CreateSub(Index, FirstLength));
    return B.CreateSelect(B.CreateICmpULT(Index, FirstLength), First, Second);
  });
}

static Value *splat(Expansion &X) {
  return X.B.CreateVectorSplat(lanesOf(X.type()), X.arg(0));
}

/// The alignment of pointer argument \p Index, by default that of \p Ty.
static Align alignmentOf(Expansion &X, unsigned Index, Type *Ty) {
  return X.layout().getValueOrABITypeAlignment(X.Call.getParamAlign(Index), Ty);
}

/// The vector of pointers in argument \p Index, or that its stride gives.
static Value *addresses(Expansion &X, unsigned Index, Type *Ty) {
  Value *Base = X.arg(Index);
  if (Base->getType()->isVectorTy())
    return Base;
  Value *Stride = X.B.CreateSExtOrTrunc(
      X.integer(Index + 1), X.layout().getIndexType(Base->getType()));
  return X.B.CreatePtrAdd(
      Base, X.B.CreateMul(X.B.CreateVectorSplat(lanesOf(Ty), Stride),
                          laneNumbers(Stride->getType(), lanesOf(Ty))));
}

static Value *load(Expansion &X) {
  return X.B.CreateMaskedLoad(X.type(), X.arg(0), alignmentOf(X, 0, X.type()),
                              activeLanes(X), Constant::getNullValue(X.type()));
}

static Value *store(Expansion &X) {
  X.B.CreateMaskedStore(X.arg(0), X.arg(1),
                        alignmentOf(X, 1, X.arg(0)->getType()), activeLanes(X));
  return nullptr;
}

/// Only the first lane is sure not to fault, and the operation may stop there.
static Value *loadUntilFault(Expansion &X) {
  Type *Ty = X.type()->getStructElementType(0);
  Value *Length = X.call(Intrinsic::umin, {X.arg(2), X.B.getInt32(1)});
  Value *Mask =
      X.B.CreateLogicalAnd(lanesBelow(X, Length, lanesOf(Ty)), X.arg(1));
  return X.pair(X.B.CreateMaskedLoad(Ty, X.arg(0), alignmentOf(X, 0, Ty), Mask,
                                     Constant::getNullValue(Ty)),
                Length);
}

static Value *gather(Expansion &X) {
  Value *Pointers = addresses(X, 0, X.type());
  return X.B.CreateMaskedGather(
      X.type(), Pointers, alignmentOf(X, 0, X.type()->getScalarType()),
      activeLanes(X), Constant::getNullValue(X.type()));
}

static Value *scatter(Expansion &X) {
  Type *Ty = X.arg(0)->getType();
  Value *Pointers = addresses(X, 1, Ty);
  X.B.CreateMaskedScatter(X.arg(0), Pointers,
                          alignmentOf(X, 1, Ty->getScalarType()),
                          activeLanes(X));
  return nullptr;
}

constexpr IntrinsicRule Rules[] = {
    {"vp.select", selectLanes},
    {"vp.merge", mergeLanes},
    {"vp.reduce.", reduce},
    {"vp.cttz.elts", countZeroLanes},
    {"vp.load", load},
    {"vp.load.ff", loadUntilFault},
    {"vp.store", store},
    {"vp.gather", gather},
    {"vp.scatter", scatter},
    {"vp.", onEveryLane},
    {"experimental.vp.strided.load", gather},
    {"experimental.vp.strided.store", scatter},
    {"experimental.vp.reverse", reverseLanes},
    {"experimental.vp.splice", spliceLanes},
    {"experimental.vp.splat", splat},
};

ArrayRef<IntrinsicRule> spirv::predicatedRules() { return Rules; }
