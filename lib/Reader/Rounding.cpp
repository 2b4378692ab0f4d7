//===- Rounding.cpp - Directed rounding of arithmetic ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR rounds to nearest, and LLVM takes no notice of !spirv.Decorations. So a
// quotient that is on the wrong side of the exact one is moved to its
// neighbour. That changes nothing where a consumer did heed the decoration.
//
//===----------------------------------------------------------------------===//

#include "Reader/Rounding.h"

#include "Reader/FunctionReader.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::FPRoundingMode;
using spv::Op;

bool spirv::isDivisionOrRoot(const spv::Module &SPV,
                             const spv::Instruction &I) {
  return I.Opcode == Op::FDiv ||
         (I.Opcode == Op::ExtInst && I.Size == 3 &&
          SPV.setOf(I[0]) == spv::ExtSet::OpenCL &&
          I.as<spv::OpenCLStd>(1) == spv::OpenCLStd::sqrt);
}

/// Whether X * Y + Z is less than zero, exactly. An underflow keeps its sign,
/// and terms that cancel give +0.
static Value *isNegative(IRBuilderBase &B, Value *X, Value *Y, Value *Z,
                         Type *Bits) {
  Value *Sum = B.CreateIntrinsic(X->getType(), Intrinsic::fma, {X, Y, Z});
  Value *IsNumber = B.CreateFCmpORD(Sum, Sum);
  return B.CreateAnd(IsNumber, B.CreateIsNeg(B.CreateBitCast(Sum, Bits)));
}

Value *spirv::applyRounding(FunctionReader &FR, const spv::Instruction &I,
                            Value *Result) {
  auto Mode = static_cast<FPRoundingMode>(
      FR.R.Decorations.value(I.Result, spv::Decoration::FPRoundingMode)
          .value_or(spv::word(FPRoundingMode::RTE)));
  // Whoever takes friendly IR must heed its lists of decorations.
  if (Mode == FPRoundingMode::RTE || FR.R.isFriendly() ||
      !isDivisionOrRoot(FR.R.SPV, I))
    return Result;
  Type *T = Result->getType();
  Value *Dividend = FR.value(I[I.Opcode == Op::FDiv ? 0 : 2]);
  // A root is the quotient of its operand and itself.
  Value *Divisor = I.Opcode == Op::FDiv ? FR.value(I[1]) : Result;
  if (!T->isFPOrFPVectorTy() || Dividend->getType() != T)
    return FR.Diags.invalid("the operand does not have the result's type");

  auto &B = FR.B;
  Type *Bits = T->getWithNewType(B.getIntNTy(T->getScalarSizeInBits()));
  auto Magnitude = [&](Value *V) {
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
  };
  Value *Q = Magnitude(Result), *N = Magnitude(Dividend),
        *D = Magnitude(Divisor);
  Value *TooLarge = isNegative(B, B.CreateFNeg(Q), D, N, Bits);
  Value *TooSmall = isNegative(B, Q, D, B.CreateFNeg(N), Bits);

  // The bits of a number count up with its magnitude.
  Value *Old = B.CreateBitCast(Result, Bits);
  Value *New = B.CreateSub(Old, B.CreateZExt(TooLarge, Bits));
  if (Mode != FPRoundingMode::RTZ) {
    Value *Away = B.CreateAdd(Old, B.CreateZExt(TooSmall, Bits));
    Value *IsAway = Mode == FPRoundingMode::RTN ? B.CreateIsNeg(Old)
                                                : B.CreateIsNotNeg(Old);
    New = B.CreateSelect(IsAway, Away, New);
  }
  return B.CreateBitCast(New, T);
}
