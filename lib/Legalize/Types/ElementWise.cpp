//===- ElementWise.cpp - Operations that treat each lane on its own -------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/ElementWise.h"

#include "Builtins/Calls.h"
#include "Builtins/ExtInsts.h"
#include "Legalize/Types/Integers.h"
#include "Legalize/Types/Lanes.h"
#include "Legalize/Types/Scan.h"
#include "Mapping/Intrinsics.h"

#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;
using spv::OpenCLStd;

/// The only parts of operands that have legal types.
static Parts onlyParts(ArrayRef<Split> Operands) {
  Parts Result;
  for (const Split &Operand : Operands)
    Result.push_back(Operand.Values[0]);
  return Result;
}

/// Repeats \p I, with its flags and metadata, on other operands.
static Value *repeat(Emitter &B, Instruction &I, Type *Result,
                     ArrayRef<Value *> Operands) {
  Instruction *New = I.clone();
  New->mutateType(Result);
  for (auto [Index, Operand] : enumerate(Operands))
    New->setOperand(Index, Operand);
  return B.Insert(New);
}

static Parts lowerSelect(Emitter &B, Instruction &I, ArrayRef<Split> Operands) {
  Parts Result;
  for (auto [T, F] : zip_equal(Operands[1].Values, Operands[2].Values))
    Result.push_back(repeat(B, I, T->getType(), {Operands[0].Values[0], T, F}));
  return Result;
}

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

/// The distance in bytes that \p GEP moves, under the module's data layout.
static Value *byteOffset(Emitter &B, GetElementPtrInst &GEP, Type *IndexType,
                         ArrayRef<Split> Indices) {
  const DataLayout &DL = B.State.DL;
  auto Bytes = [&](uint64_t Count) {
    APInt Wrapped =
        APInt(64, Count).zextOrTrunc(IndexType->getScalarSizeInBits());
    return ConstantInt::get(IndexType, Wrapped);
  };

  Value *Offset = Bytes(0);
  gep_type_iterator Step = gep_type_begin(GEP);
  for (const Split &Index : Indices) {
    Value *Term;
    if (StructType *Struct = Step.getStructTypeOrNull()) {
      const APInt &Member =
          cast<Constant>(Step.getOperand())->getUniqueInteger();
      Term = Bytes(
          DL.getStructLayout(Struct)->getElementOffset(Member.getZExtValue()));
    } else {
      Piece Lanes = Index.Form.pieceAt(0);
      Term =
          resizeInteger(B, Index, true, Lanes.of(IndexType->getScalarType()));
      if (Term->getType() != IndexType)
        Term = B.CreateVectorSplat(
            cast<VectorType>(IndexType)->getElementCount(), Term);
      Term = B.binary(Instruction::Mul, Term,
                      Bytes(Step.getSequentialElementStride(DL)));
    }
    Offset = B.binary(Instruction::Add, Offset, Term);
    ++Step;
  }
  return Offset;
}

static Value *lowerAddress(Emitter &B, GetElementPtrInst &GEP, Type *Result,
                           ArrayRef<Split> Operands) {
  Type *IndexType = B.State.DL.getIndexType(Result);
  if (!B.State.Rules.isStorable(GEP.getSourceElementType()))
    return B.addBytes(Operands[0].Values[0],
                      byteOffset(B, GEP, IndexType, Operands.drop_front()),
                      GEP.getNoWrapFlags());

  Parts Legal = onlyParts(Operands);
  for (auto [Operand, Part] : zip_equal(Operands, Legal))
    if (Operand.Form.isResized() || isBool(Operand.Form.Original))
      Part =
          resizeInteger(B, Operand, true,
                        Operand.Form.pieceAt(0).of(IndexType->getScalarType()));
  return repeat(B, GEP, Result, Legal);
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

/// The OpenCL.std instructions in which a lane's result depends on the others.
/// Those that return a scalar need no entry.
constexpr OpenCLStd AcrossLanes[] = {
    OpenCLStd::cross,   OpenCLStd::normalize, OpenCLStd::fast_normalize,
    OpenCLStd::shuffle, OpenCLStd::shuffle2,
};

/// The element-wise intrinsics that the writer takes, apart from those that
/// findIntrinsic() knows.
constexpr Intrinsic::ID OtherElementWise[] = {
    Intrinsic::arithmetic_fence,
    Intrinsic::bitreverse,
    Intrinsic::expect,
    Intrinsic::fmuladd,
};

/// The last operand of \p Op, which may point to a second result.
static ExtInstSignature::Operand lastOperandOf(OpenCLStd Op) {
  return signatureOf(Op).operand(spv::operandsOf(Op).size() - 1);
}

static bool isGatherOrScatter(Intrinsic::ID ID) {
  return ID == Intrinsic::masked_gather || ID == Intrinsic::masked_scatter;
}

bool types::isElementWiseCall(TypeLegality &Rules, const CallInst &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !all_of(Callee->getFunctionType()->subtypes(), [&](Type *Ty) {
        return !Ty->isAggregateType() && Rules.isLegal(Ty->getScalarType());
      }))
    return false;

  Intrinsic::ID ID = Callee->getIntrinsicID();
  if (isGatherOrScatter(ID))
    return Rules.isLegalLane(PointerType::getUnqual(Call.getContext()));
  if (Callee->isIntrinsic())
    return findIntrinsic(ID) || is_contained(OtherElementWise, ID);

  std::optional<OpenCLStd> Op = extInstOf(*Callee);
  auto *Result = dyn_cast<VectorType>(Call.getType());
  if (!Op || !Result || is_contained(AcrossLanes, *Op) || Call.arg_empty())
    return false;
  bool Writes = is_contained(
      {ExtInstSignature::PointerToSame, ExtInstSignature::PointerToInts},
      lastOperandOf(*Op));
  if (Writes &&
      !Call.getArgOperand(Call.arg_size() - 1)->getType()->isPointerTy())
    return false;
  return all_of(drop_end(Call.args(), Writes), [&](const Value *Arg) {
    auto *Vector = dyn_cast<VectorType>(Arg->getType());
    return Vector && Vector->getElementCount() == Result->getElementCount() &&
           !Vector->isPtrOrPtrVectorTy();
  });
}

static CallInst *callExtInst(Emitter &B, OpenCLStd Op, Type *Result, Parts Args,
                             Piece Range) {
  Type *Pointee = nullptr;
  if (lastOperandOf(Op) == ExtInstSignature::PointerToSame)
    Pointee = Result;
  else if (lastOperandOf(Op) == ExtInstSignature::PointerToInts)
    Pointee = Range.of(B.getInt32Ty());

  Value *&Last = Args.back();
  if (Pointee)
    Last =
        B.addBytes(Last, Range.FirstLane * Pointee->getScalarSizeInBits() / 8);
  else if (Op == OpenCLStd::select && !Range.IsVector)
    // A vector's lanes are chosen by their top bit, but a scalar by any bit.
    Last = B.CreateLShr(Last, Last->getType()->getScalarSizeInBits() - 1);
  return createExtInstCall(B, Op, Result, Args, Pointee);
}

static Value *lowerCall(Emitter &B, CallInst &Call, Type *Result, Parts Args,
                        Piece Range) {
  // Gathers and scatters have no scalar form, so a lone lane is accessed twice.
  Intrinsic::ID ID = Call.getIntrinsicID();
  bool Doubled = isGatherOrScatter(ID) && !Range.IsVector;
  if (Doubled) {
    for (auto [Arg, Old] : zip_equal(Args, Call.args()))
      if (Old->getType()->isVectorTy())
        Arg = B.CreateVectorSplat(2, Arg);
    if (!Result->isVoidTy())
      Result = FixedVectorType::get(Result, 2);
  }

  CallInst *New = ID != Intrinsic::not_intrinsic
                      ? B.CreateIntrinsic(Result, ID, Args)
                      : callExtInst(B, *extInstOf(*Call.getCalledFunction()),
                                    Result, Args, Range);
  New->copyIRFlags(&Call);
  New->copyMetadata(Call);
  // What is said of a pointer to a second result need not hold for its pieces.
  AttributeList Attributes = Call.getAttributes();
  if (Args.back()->getType()->isPointerTy())
    Attributes =
        Attributes.removeParamAttributes(B.getContext(), Args.size() - 1);
  New->setAttributes(Attributes);
  return Doubled ? scalarOf(B, {New}) : New;
}

//===----------------------------------------------------------------------===//
// Piece by piece
//===----------------------------------------------------------------------===//

static Parts lowerPiece(Emitter &B, Instruction &I, ArrayRef<Split> Operands,
                        Piece Range) {
  Type *Ty = I.getType();
  if (Ty->isVectorTy())
    Ty = Range.of(Ty->getScalarType());

  if (isa<SelectInst>(I))
    return lowerSelect(B, I, Operands);
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return {lowerAddress(B, *GEP, Ty, Operands)};
  if (auto *Call = dyn_cast<CallInst>(&I))
    return {lowerCall(B, *Call, Ty, onlyParts(Operands), Range)};

  Partition Result = B.State.Types.partitionOf(Ty);
  if (Result.isResized() || Operands[0].Form.isResized() || usesBoolAsNumber(I))
    return lowerIntegerOperation(B, I, Result, Operands);
  return {
      repeat(B, I, Result.pieceAt(0).of(Result.Holder), onlyParts(Operands))};
}

Parts types::lowerElementWise(Emitter &B, Instruction &I,
                              ArrayRef<Split> Operands) {
  // Vectors of one length are cut alike, except for those that must be cut into
  // scalars. Then the operation is done on scalars.
  Partition Result = B.State.Types.partitionOf(I.getType());
  Split Done{Result, {}};
  for (const Split &Operand : Operands) {
    if (Operand.Form.Original->isVectorTy() &&
        (I.getType()->isVoidTy() ||
         Operand.Form.How == Partition::Cut::Scalars)) {
      Done.Form.How = Operand.Form.How;
      Done.Form.LongestPiece = Operand.Form.LongestPiece;
      Done.Form.Lanes = Operand.Form.Lanes;
    }
  }

  for (Piece Range : Done.Form.pieces()) {
    if (!B.State.spend(0))
      return {};
    SmallVector<Split, 3> Pieces;
    for (const Split &Operand : Operands)
      Pieces.push_back(slice(B, Operand, Range));
    append_range(Done.Values, lowerPiece(B, I, Pieces, Range));
  }
  if (I.getType()->isVoidTy() || Done.Form.How == Result.How)
    return Done.Values;
  return gather(B, Result, [&](unsigned Index, unsigned Limb) {
    return Done.lane(Index, Limb);
  });
}
