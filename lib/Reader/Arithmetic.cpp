//===- Arithmetic.cpp - Read operators and comparisons --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mapping/Generator.h"
#include "Mapping/Operations.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Reader/Extensions/UntypedPointers.h"

#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// Producers use the integer operators on Booleans too, and the meaning is
/// clear.
static constexpr unsigned IntOrBool = TypeSet::Int | TypeSet::Bool;

Value *spirv::wrapShift(IRBuilderBase &B, Value *Amount) {
  Type *T = Amount->getType();
  Constant *Mask = ConstantInt::get(T, T->getScalarSizeInBits() - 1);
  Value *Known = ConstantFolder().FoldBinOp(Instruction::And, Amount, Mask);
  return Known ? Known : B.CreateAnd(Amount, Mask);
}

/// Whether a division that has no result must not be undefined behaviour, as it
/// is in IR. With SPV_KHR_poison_freeze it gives poison, but a module that was
/// made from IR has no such division.
static bool needsGuard(const ModuleReader &R, Value *Divisor) {
  if (!R.Target->Has.ForgivesArithmetic)
    return !isTranslatedIR(R.SPV) &&
           R.SPV.declares(spv::Capability::PoisonFreezeKHR);
  return !PatternMatch::match(Divisor, PatternMatch::m_StrictlyPositive());
}

static Value *emitBinary(FunctionReader &FR, Instruction::BinaryOps Opcode,
                         Value *Left, Value *Right) {
  auto &B = FR.B;
  if (Instruction::isShift(Opcode) && FR.R.Target->Has.ForgivesArithmetic)
    Right = wrapShift(B, Right);
  if (!Instruction::isIntDivRem(Opcode) || !needsGuard(FR.R, Right))
    return B.CreateBinOp(Opcode, Left, Right);
  // Where there is no result, divide by one.
  Type *T = Left->getType();
  Right = B.CreateFreeze(Right);
  Value *Fails = B.CreateIsNull(Right);
  if (Opcode == Instruction::SDiv || Opcode == Instruction::SRem) {
    Left = B.CreateFreeze(Left);
    Value *IsLeast = B.CreateICmpEQ(
        Left, ConstantInt::get(
                  T, APInt::getSignedMinValue(T->getScalarSizeInBits())));
    Value *Negates = B.CreateICmpEQ(Right, Constant::getAllOnesValue(T));
    Fails = B.CreateOr(Fails, B.CreateAnd(IsLeast, Negates));
  }
  return B.CreateBinOp(Opcode, Left,
                       B.CreateSelect(Fails, ConstantInt::get(T, 1), Right));
}

Value *spirv::readBinary(FunctionReader &FR, Operands &Ops) {
  const BinaryRow *Row =
      findRow(BinaryOperations, &BinaryRow::Opcode, Ops.opcode());
  unsigned Expected = IntOrBool;
  if (!Row) {
    Row = findRow(LogicalOperations, &BinaryRow::Opcode, Ops.opcode());
    Expected = TypeSet::Bool;
  } else if (is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem},
                          Row->Opcode)) {
    Expected = TypeSet::Float;
  }
  Type *T = Ops.resultType(Expected);
  Value *Left = Ops.value(T);
  // The amount of a shift may have any width.
  Value *Right =
      Instruction::isShift(Row->IR) ? Ops.value(IntOrBool) : Ops.value(T);
  if (Ops.failed() || lanesOf(Right->getType()) != lanesOf(T))
    return Ops.mismatch();
  if (Right->getType() != T)
    Right = FR.B.CreateZExtOrTrunc(Right, T);
  return emitBinary(FR, Row->IR, Left, Right);
}

Value *spirv::readCompare(FunctionReader &FR, Operands &Ops) {
  const CompareRow *Row =
      findRow(Comparisons, &CompareRow::Opcode, Ops.opcode());
  if (!Row)
    Row = findRow(LogicalComparisons, &CompareRow::Opcode, Ops.opcode());
  if (!Row)
    Row = findRow(PointerComparisons, &CompareRow::Opcode, Ops.opcode());
  Value *Left = Ops.value(CmpInst::isFPPredicate(Row->IR)
                              ? TypeSet::Float
                              : IntOrBool | TypeSet::Pointers);
  Value *Right = Ops.value(Left ? Left->getType() : nullptr);
  return Ops.failed() ? nullptr : FR.B.CreateCmp(Row->IR, Left, Right);
}

Value *spirv::readUnary(FunctionReader &FR, Operands &Ops) {
  Value *Operand =
      Ops.value(Ops.opcode() == Op::FNegate ? TypeSet::Float : IntOrBool);
  if (Ops.failed())
    return nullptr;
  if (Ops.opcode() == Op::FNegate)
    return FR.B.CreateFNeg(Operand);
  return Ops.opcode() == Op::SNegate ? FR.B.CreateNeg(Operand)
                                     : FR.B.CreateNot(Operand);
}

/// A remainder has the sign of the dividend; these have that of the divisor.
Value *spirv::readModulo(FunctionReader &FR, Operands &Ops) {
  bool IsFloat = Ops.opcode() == Op::FMod;
  Type *T = Ops.resultType(IsFloat ? TypeSet::Float : TypeSet::Int);
  Value *Dividend = Ops.value(T);
  Value *Divisor = Ops.value(T);
  if (Ops.failed())
    return nullptr;

  auto &B = FR.B;
  Constant *Zero = Constant::getNullValue(T);
  Value *Remainder = emitBinary(
      FR, IsFloat ? Instruction::FRem : Instruction::SRem, Dividend, Divisor);
  CmpInst::Predicate Less = IsFloat ? CmpInst::FCMP_OLT : CmpInst::ICMP_SLT;
  Value *IsNegative = B.CreateCmp(Less, Remainder, Zero);
  Value *SignsDiffer =
      B.CreateXor(IsNegative, B.CreateCmp(Less, Divisor, Zero));
  Value *Adjust = B.CreateAnd(
      SignsDiffer, B.CreateCmp(IsFloat ? CmpInst::FCMP_ONE : CmpInst::ICMP_NE,
                               Remainder, Zero));
  Value *Sum = IsFloat ? B.CreateFAdd(Remainder, Divisor)
                       : B.CreateNSWAdd(Remainder, Divisor);
  Value *Result = B.CreateSelect(Adjust, Sum, Remainder);
  // A zero has a sign too.
  return IsFloat ? B.CreateBinaryIntrinsic(Intrinsic::copysign, Result, Divisor)
                 : Result;
}

Value *spirv::readSelect(FunctionReader &FR, Operands &Ops) {
  Value *Condition = Ops.value(TypeSet::Bool);
  Value *True = Ops.value(Ops.resultType());
  Value *False = Ops.value(Ops.resultType());
  if (Ops.failed() || SelectInst::areInvalidOperands(Condition, True, False))
    return Ops.mismatch();
  return FR.B.CreateSelect(Condition, True, False);
}

/// The type of both members of the result, which is that of the operands too.
static Type *pairedType(Operands &Ops) {
  auto *Pair = dyn_cast<StructType>(Ops.resultType());
  if (!Pair || Pair->getNumElements() != 2 || !all_equal(Pair->elements()) ||
      !TypeSet::has(TypeSet::Int, Pair->getElementType(0)))
    return Ops.mismatch();
  return Pair->getElementType(0);
}

static Value *makePair(FunctionReader &FR, Type *T, Value *First,
                       Value *Second) {
  return FR.B.CreateInsertValue(
      FR.B.CreateInsertValue(PoisonValue::get(T), First, 0), Second, 1);
}

Value *spirv::readCarry(FunctionReader &FR, Operands &Ops) {
  Type *T = pairedType(Ops);
  Value *Left = Ops.value(T);
  Value *Right = Ops.value(T);
  if (Ops.failed())
    return nullptr;
  Value *Both = FR.B.CreateBinaryIntrinsic(Ops.opcode() == Op::IAddCarry
                                               ? Intrinsic::uadd_with_overflow
                                               : Intrinsic::usub_with_overflow,
                                           Left, Right);
  Value *Low = FR.B.CreateExtractValue(Both, 0);
  return makePair(FR, Ops.resultType(), Low,
                  FR.B.CreateZExt(FR.B.CreateExtractValue(Both, 1), T));
}

Value *spirv::readWideMultiply(FunctionReader &FR, Operands &Ops) {
  return pairedType(Ops) && FR.R.isFriendly() ? readFriendly(FR, Ops)
                                              : expandWideMultiply(FR, Ops);
}

Value *spirv::expandWideMultiply(FunctionReader &FR, Operands &Ops) {
  Type *T = pairedType(Ops);
  Value *Left = Ops.value(T);
  Value *Right = Ops.value(T);
  if (Ops.failed())
    return nullptr;

  auto &B = FR.B;
  unsigned Width = T->getScalarSizeInBits();
  Type *Wide = T->getWithNewBitWidth(2 * Width);
  bool IsSigned = Ops.opcode() == Op::SMulExtended;
  Left = B.CreateIntCast(Left, Wide, IsSigned);
  Value *Product = B.CreateMul(Left, B.CreateIntCast(Right, Wide, IsSigned));
  Value *Low = B.CreateTrunc(Product, T);
  return makePair(FR, Ops.resultType(), Low,
                  B.CreateTrunc(B.CreateLShr(Product, Width), T));
}

Value *spirv::readPointerDifference(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::IntScalar);
  Type *Element = isUntypedPointer(FR.R.SPV, Ops.peekType())
                      ? FR.B.getInt8Ty()
                      : FR.R.Types.pointee(Ops.peekType());
  Value *Left = Ops.value(TypeSet::Pointer);
  Value *Right = Ops.value(Left ? Left->getType() : nullptr);
  if (Ops.failed())
    return nullptr;
  auto &B = FR.B;
  Type *Size = FR.R.sizeType();
  Left = B.CreatePtrToInt(Left, Size);
  Value *Bytes = B.CreateSub(Left, B.CreatePtrToInt(Right, Size));
  Value *Stride =
      B.getInt(APInt(64, FR.R.M.getDataLayout().getTypeAllocSize(Element))
                   .trunc(Size->getIntegerBitWidth()));
  return B.CreateSExtOrTrunc(B.CreateSDiv(Bytes, Stride), T);
}
