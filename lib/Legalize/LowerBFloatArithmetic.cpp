//===- LowerBFloatArithmetic.cpp - Compute bfloat in float ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPV_KHR_bfloat16 has the type and its conversions, but no arithmetic. Without
// SPV_INTEL_bfloat16_arithmetic, each operation is done in float and rounded
// back. A float has over twice the digits, so rounding twice changes no sum,
// product, quotient or square root. It could change a fused multiply-add, which
// therefore stays, and needs the extension.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "Legalize/Passes.h"
#include "Mapping/Intrinsics.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::spirv;

static bool isIllegalBFloatArithmetic(const Instruction &I,
                                      const Options &Opts) {
  if (!I.getNumOperands() ||
      !I.getOperand(0)->getType()->getScalarType()->isBFloatTy() ||
      Opts.Policy.allows(spv::Capability::BFloat16ArithmeticINTEL))
    return false;
  Intrinsic::ID ID = intrinsicOf(&I);
  return isa<UnaryOperator, BinaryOperator, FCmpInst>(I) ||
         ID == Intrinsic::fmuladd ||
         (ID != Intrinsic::fma && findIntrinsic(ID) &&
          I.getType() == I.getOperand(0)->getType());
}

/// These change only the sign bit, even of a NaN. Null for any other.
static Value *emitSignOperation(IRBuilderBase &B, Instruction &I) {
  Intrinsic::ID ID = intrinsicOf(&I);
  if (!isa<UnaryOperator>(I) && ID != Intrinsic::fabs &&
      ID != Intrinsic::copysign)
    return nullptr;
  constexpr uint64_t Sign = 0x8000;
  Type *Ty = integerTypeFor(I.getType());
  Value *Bits = B.CreateBitCast(I.getOperand(0), Ty);
  Bits = isa<UnaryOperator>(I) ? B.CreateXor(Bits, Sign)
                               : B.CreateAnd(Bits, Sign - 1);
  if (ID == Intrinsic::copysign)
    Bits = B.CreateOr(Bits,
                      B.CreateAnd(B.CreateBitCast(I.getOperand(1), Ty), Sign));
  return B.CreateBitCast(Bits, I.getType());
}

static Value *emitInFloat(IRBuilderBase &B, Instruction &I) {
  Type *Narrow = I.getOperand(0)->getType();
  Type *Wide = Narrow->getWithNewType(B.getFloatTy());
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  SmallVector<Value *, 3> Operands;
  for (Value *Operand : Call ? Call->args() : I.operands())
    Operands.push_back(
        Operand->getType() == Narrow ? B.CreateFPExt(Operand, Wide) : Operand);

  B.setFastMathFlags(I.getFastMathFlags());
  if (const auto *Compare = dyn_cast<FCmpInst>(&I))
    return B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);
  Value *Result = nullptr;
  if (Call)
    Result = B.CreateIntrinsic(Wide, Call->getIntrinsicID(), Operands);
  else
    Result = B.CreateNAryOp(I.getOpcode(), Operands);
  return B.CreateFPTrunc(Result, Narrow);
}

static Error lowerBFloatArithmetic(Function &F, const Options &Opts) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isIllegalBFloatArithmetic(I, Opts))
      continue;
    IRBuilder<> B(&I);
    Value *Result = emitSignOperation(B, I);
    replaceInstruction(I, Result ? Result : emitInFloat(B, I));
  }
  return Error::success();
}

const PassRow spirv::LowerBFloatArithmetic = {
    "spirv-lower-bfloat-arithmetic",
    lowerBFloatArithmetic,
    when<isIllegalBFloatArithmetic>,
    {Instruction::FNeg, Instruction::FAdd, Instruction::FSub, Instruction::FMul,
     Instruction::FDiv, Instruction::FRem, Instruction::FCmp,
     Instruction::Call}};
