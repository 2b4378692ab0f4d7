//===- Limbs.cpp - Arithmetic on integers made of 64-bit limbs ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Carries come from comparisons and mul_hi, because OpenCL runtimes commonly
// lack OpIAddCarry and OpUMulExtended.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Limbs.h"

#include "Builtins/Calls.h"
#include "Legalize/FloatFormat.h"
#include "Support/Limits.h"

#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;
using limbs::Number;
using Op = Instruction;

/// A product grows with the square of its limbs, so longer ones are called.
constexpr unsigned LongestInlineProduct = 4;

/// SPIR-V promises a function 255 parameters, so longer numbers are passed as
/// arrays.
constexpr unsigned MostLimbsAsParameters = 64;

static Parts zero(Emitter &B, unsigned Count) {
  return Parts(Count, B.getInt64(0));
}

static Parts choose(Emitter &B, Value *Condition, Number IfTrue,
                    Number IfFalse) {
  Parts Result;
  for (auto [T, F] : zip_equal(IfTrue, IfFalse))
    Result.push_back(B.select(Condition, T, F));
  return Result;
}

static Value *isNonZero(Emitter &B, Number X) {
  Value *Any = B.getInt64(0);
  for (Value *Limb : X)
    Any = B.binary(Op::Or, Any, Limb);
  return B.CreateIsNotNull(Any);
}

static Value *isNegative(Emitter &B, Number X, bool Signed) {
  return Signed ? B.CreateIsNeg(X.back()) : B.getFalse();
}

static Parts negateIf(Emitter &B, Value *Condition, Number X) {
  if (isZero(Condition))
    return Parts(X);
  return choose(B, Condition, limbs::subtract(B, zero(B, X.size()), X), X);
}

static Value *countLeadingZeros(Emitter &B, Number X) {
  Value *Count = nullptr;
  for (Value *Limb : X) {
    Value *Here = B.CreateBinaryIntrinsic(Intrinsic::ctlz, Limb, B.getFalse());
    Count = Count ? B.select(B.CreateIsNotNull(Limb), Here,
                             B.binary(Op::Add, Count, LimbBits))
                  : Here;
  }
  return Count;
}

static Value *atMost(Emitter &B, Value *X, uint64_t Bound) {
  return B.CreateBinaryIntrinsic(Intrinsic::umin, X, B.getInt64(Bound));
}

/// The limbs in \p Values, each of which is a limb or an array of them.
static Parts spread(Emitter &B, ArrayRef<Value *> Values) {
  Parts Limbs;
  for (Value *V : Values) {
    if (!V->getType()->isArrayTy())
      Limbs.push_back(V);
    for (unsigned Index = 0; Index < memberCount(V->getType()); ++Index)
      Limbs.push_back(B.CreateExtractValue(V, Index));
  }
  return Limbs;
}

/// Computes \p Body of \p L and \p R, which has \p Count limbs, in a function
/// that is shared by all operations of that name and size.
static Parts callHelper(Emitter &B, StringRef Operation, Number L, Number R,
                        unsigned Count,
                        function_ref<Parts(Emitter &, Number, Number)> Body) {
  Parts Arguments;
  for (Number X : {L, R}) {
    if (X.size() <= MostLimbsAsParameters)
      append_range(Arguments, X);
    else
      Arguments.push_back(
          B.aggregate(ArrayType::get(B.getInt64Ty(), X.size()), X));
  }

  std::string Name = formatv("spirv.{0}.i{1}", Operation, L.size() * LimbBits);
  Function *&Helper = B.State.Helpers[Name];
  if (!Helper) {
    Type *ResultType = ArrayType::get(B.getInt64Ty(), Count);
    SmallVector<Type *, 8> Params(Arguments.size(), Arguments[0]->getType());
    Helper = Function::Create(FunctionType::get(ResultType, Params, false),
                              GlobalValue::InternalLinkage, Name, B.State.M);
    Helper->setCallingConv(CallingConv::SPIR_FUNC);
    Helper->setDoesNotAccessMemory();
    Helper->setDoesNotThrow();
    Helper->setWillReturn();

    Emitter Inner(B.State);
    Inner.SetInsertPoint(BasicBlock::Create(B.getContext(), "entry", Helper));
    Parts Args = spread(Inner, Parts(make_pointer_range(Helper->args())));
    Parts Result = Body(Inner, Number(Args).take_front(L.size()),
                        Number(Args).drop_front(L.size()));
    Inner.CreateRet(Inner.aggregate(ResultType, Result));
    Inner.eraseUnused();
  }

  CallInst *Call = B.CreateCall(Helper, Arguments);
  Call->setCallingConv(Helper->getCallingConv());
  return spread(B, Call);
}

//===----------------------------------------------------------------------===//
// Sums and products
//===----------------------------------------------------------------------===//

/// Adds \p X to \p Total, or subtracts it, and returns the carry or borrow.
static Value *accumulate(Emitter &B, Op::BinaryOps Opcode, Value *&Total,
                         Value *X) {
  Value *Before = std::exchange(Total, B.binary(Opcode, Total, X));
  if (isZero(X) || (Opcode == Op::Add && isZero(Before)))
    return B.getInt64(0);
  Value *Wrapped = B.CreateICmpULT(Opcode == Op::Add ? Total : Before, X);
  return B.CreateZExt(Wrapped, B.getInt64Ty());
}

/// Accumulates \p X and \p Carry, and returns the sum of their carries.
static Value *accumulate(Emitter &B, Op::BinaryOps Opcode, Value *&Total,
                         Value *X, Value *Carry) {
  Value *First = accumulate(B, Opcode, Total, X);
  return B.binary(Op::Add, First, accumulate(B, Opcode, Total, Carry));
}

static Parts ripple(Emitter &B, Op::BinaryOps Opcode, Number L, Number R) {
  Parts Result(L);
  Value *Carry = B.getInt64(0);
  for (auto [Total, X] : zip_equal(Result, R))
    Carry = accumulate(B, Opcode, Total, X, Carry);
  return Result;
}

Parts limbs::add(Emitter &B, Number L, Number R) {
  return ripple(B, Op::Add, L, R);
}

Parts limbs::subtract(Emitter &B, Number L, Number R) {
  return ripple(B, Op::Sub, L, R);
}

static Parts longMultiply(Emitter &B, Number L, Number R) {
  unsigned Count = L.size();
  Parts Result = zero(B, Count);
  for (unsigned I = 0; I < Count && B.State.spend(0); ++I) {
    Value *Carry = B.getInt64(0);
    for (unsigned J = 0; I + J < Count; ++J) {
      Value *Low = B.binary(Op::Mul, L[I], R[J]);
      Carry = accumulate(B, Op::Add, Result[I + J], Low, Carry);
      if (I + J + 1 == Count || isZero(L[I]) || isZero(R[J]))
        continue;
      // A product of two limbs plus two more fits in two, so this cannot wrap.
      Value *High = createExtInstCall(B, spv::OpenCLStd::u_mul_hi,
                                      B.getInt64Ty(), {L[I], R[J]});
      Carry = B.binary(Op::Add, High, Carry);
    }
  }
  return Result;
}

Parts limbs::multiply(Emitter &B, Number L, Number R) {
  if (L.size() <= LongestInlineProduct)
    return longMultiply(B, L, R);
  // What is sure to pass the limit is refused before any of it is built.
  constexpr uint64_t LeastPerSquare = 5;
  if (uint64_t Cost = LeastPerSquare * L.size() * L.size();
      Cost > limits::TypeExpansion && !B.State.spend(Cost))
    return Parts(L);
  return callHelper(B, "mul", L, R, L.size(), longMultiply);
}

//===----------------------------------------------------------------------===//
// Shifts and comparisons
//===----------------------------------------------------------------------===//

Parts limbs::shift(Emitter &B, Op::BinaryOps Opcode, Number X, Value *Amount) {
  // A right shift is the mirror image of a left shift.
  bool Left = Opcode == Op::Shl;
  Op::BinaryOps Forwards = Left ? Op::Shl : Op::LShr;
  Op::BinaryOps Backwards = Left ? Op::LShr : Op::Shl;
  Value *Fill = Opcode == Op::AShr ? B.binary(Op::AShr, X.back(), LimbBits - 1)
                                   : B.getInt64(0);
  Parts Result = Left ? Parts(X) : Parts(reverse(X));

  // Move by whole limbs, in one stage for each bit of the amount.
  for (unsigned Step = 1; Step < X.size() && B.State.spend(0); Step *= 2) {
    Value *Moves =
        B.CreateIsNotNull(B.binary(Op::And, Amount, Step * LimbBits));
    if (isZero(Moves))
      continue;
    for (unsigned I = X.size(); I-- > 0;)
      Result[I] =
          B.select(Moves, I < Step ? Fill : Result[I - Step], Result[I]);
  }

  // The bits that cross into the next limb go back by 64 - Within. That may be
  // 64, which is too far for one instruction.
  Value *Within = B.binary(Op::And, Amount, LimbBits - 1);
  if (!isZero(Within)) {
    Value *First = B.getInt64(1);
    Value *Second = B.binary(Op::Xor, Within, LimbBits - 1);
    if (isa<ConstantInt>(Second))
      Second = B.CreateAdd(Second, std::exchange(First, B.getInt64(0)));
    for (unsigned I = X.size(); I-- > 0;) {
      Value *Crossing = B.binary(Backwards, I ? Result[I - 1] : Fill, First);
      Crossing = B.binary(Backwards, Crossing, Second);
      Result[I] =
          B.binary(Op::Or, B.binary(Forwards, Result[I], Within), Crossing);
    }
  }
  return Left ? Result : Parts(reverse(Result));
}

Value *limbs::compare(Emitter &B, CmpInst::Predicate Predicate, Number L,
                      Number R) {
  if (ICmpInst::isEquality(Predicate)) {
    Op::BinaryOps Join = Predicate == CmpInst::ICMP_EQ ? Op::And : Op::Or;
    Value *Result = B.getInt1(Join == Op::And);
    for (auto [X, Y] : zip_equal(L, R))
      Result = B.binary(Join, Result, B.CreateICmp(Predicate, X, Y));
    return Result;
  }

  // The highest limb that differs decides, and only the top one has a sign.
  CmpInst::Predicate Unsigned = ICmpInst::getUnsignedPredicate(Predicate);
  Value *Result = B.CreateICmp(Unsigned, L[0], R[0]);
  for (unsigned I = 1; I < L.size(); ++I) {
    Value *Here =
        B.CreateICmp(I + 1 == L.size() ? Predicate : Unsigned, L[I], R[I]);
    Result = B.select(B.CreateICmpEQ(L[I], R[I]), Result, Here);
  }
  return Result;
}

//===----------------------------------------------------------------------===//
// Division
//===----------------------------------------------------------------------===//

static Parts beginLoopValue(Emitter &B, Number Initial, BasicBlock *Entry) {
  Parts Phis;
  for (Value *Limb : Initial) {
    PHINode *Phi = B.CreatePHI(Limb->getType(), 2);
    Phi->addIncoming(Limb, Entry);
    Phis.push_back(Phi);
  }
  return Phis;
}

static void endLoopValue(Emitter &B, Number Phis, Number Next) {
  for (auto [Phi, Limb] : zip_equal(Phis, Next))
    cast<PHINode>(Phi)->addIncoming(Limb, B.GetInsertBlock());
}

/// Returns the quotient's limbs and then the remainder's. The divisor is lined
/// up with the dividend, and each round then yields one bit of the quotient.
static Parts longDivide(Emitter &B, Number L, Number R) {
  BasicBlock *Entry = B.GetInsertBlock();
  auto *Loop = BasicBlock::Create(B.getContext(), "loop", Entry->getParent());
  auto *Exit = BasicBlock::Create(B.getContext(), "exit", Entry->getParent());
  Value *One = B.getInt64(1);

  Value *DivisorZeros = countLeadingZeros(B, R);
  Value *Gap = B.CreateSub(DivisorZeros, countLeadingZeros(B, L));
  Gap = B.CreateBinaryIntrinsic(Intrinsic::smax, Gap, B.getInt64(0));
  Parts LinedUp = limbs::shift(B, Op::Shl, R, Gap);
  B.CreateBr(Loop);

  B.SetInsertPoint(Loop);
  Parts Rest = beginLoopValue(B, L, Entry);
  Parts Divisor = beginLoopValue(B, LinedUp, Entry);
  Parts Quotient = beginLoopValue(B, zero(B, L.size()), Entry);
  Parts Rounds = beginLoopValue(B, Gap, Entry);
  Value *Fits = limbs::compare(B, CmpInst::ICMP_UGE, Rest, Divisor);
  Parts Remainder = choose(B, Fits, limbs::subtract(B, Rest, Divisor), Rest);
  Parts Result = limbs::shift(B, Op::Shl, Quotient, One);
  Result[0] = B.CreateOr(Result[0], B.CreateZExt(Fits, B.getInt64Ty()));
  endLoopValue(B, Rest, Remainder);
  endLoopValue(B, Divisor, limbs::shift(B, Op::LShr, Divisor, One));
  endLoopValue(B, Quotient, Result);
  endLoopValue(B, Rounds, B.CreateSub(Rounds[0], One));
  B.CreateCondBr(B.CreateIsNull(Rounds[0]), Exit, Loop);

  B.SetInsertPoint(Exit);
  append_range(Result, Remainder);
  return Result;
}

Parts limbs::divide(Emitter &B, Op::BinaryOps Opcode, Number L, Number R) {
  if (L.size() * LimbBits > limits::IntrinsicBits) {
    B.State.Diag.overLimit("an integer that is divided is",
                           limits::IntrinsicBits, "bits");
    return Parts(L);
  }
  bool Signed = Opcode == Op::SDiv || Opcode == Op::SRem;
  Value *LNegative = isNegative(B, L, Signed);
  Value *RNegative = isNegative(B, R, Signed);
  Parts Dividend = negateIf(B, LNegative, L);
  Parts Divisor = negateIf(B, RNegative, R);
  Parts Both =
      callHelper(B, "udivrem", Dividend, Divisor, 2 * L.size(), longDivide);
  if (Opcode == Op::URem || Opcode == Op::SRem)
    return negateIf(B, LNegative, Number(Both).drop_front(L.size()));
  return negateIf(B, B.binary(Op::Xor, LNegative, RNegative),
                  Number(Both).take_front(L.size()));
}

//===----------------------------------------------------------------------===//
// Conversions to and from floating point
//===----------------------------------------------------------------------===//

Value *limbs::toFloat(Emitter &B, Number X, bool Signed, Type *Float) {
  Value *Negative = isNegative(B, X, Signed);
  Parts Magnitude = negateIf(B, Negative, X);

  // Bring the leading 64 bits into the top limb. Its last bit is far below the
  // rounding position, so it can stand for all the rest, and the one rounding
  // in uitofp is then the right one. A number that fits a limb moves whole.
  Value *Zeros = countLeadingZeros(B, Number(Magnitude).drop_front());
  Parts Normal = shift(B, Op::Shl, Magnitude, Zeros);
  Value *Inexact = isNonZero(B, Number(Normal).drop_back());
  Value *Leading =
      B.CreateOr(Normal.back(), B.CreateZExt(Inexact, B.getInt64Ty()));
  Value *Rounded = B.CreateUIToFP(Leading, Float);

  // Scaling by a power of two is exact. Where the power is cut down to the
  // format's largest, the product overflows anyway.
  FloatFormat Format(Float);
  Value *Exponent = B.CreateSub(B.getInt64((X.size() - 1) * LimbBits), Zeros);
  Exponent =
      B.binary(Op::Add, atMost(B, Exponent, Format.bias()), Format.bias());
  Value *Scale = B.binary(Op::Shl, Exponent, Format.fractionBits());
  Scale =
      B.CreateBitCast(B.CreateTrunc(Scale, B.getIntNTy(Format.Bits)), Float);
  Value *Result = B.CreateFMul(Rounded, Scale);
  return B.select(Negative, B.CreateFNeg(Result), Result);
}

Parts limbs::fromFloat(Emitter &B, Value *Float, bool Signed, unsigned Count) {
  FloatFormat Format(Float->getType());
  Value *Raw = B.CreateBitCast(Float, B.getIntNTy(Format.Bits));
  Value *Negative = isNegative(B, Raw, Signed);
  Value *Magnitude =
      B.CreateZExt(B.keepLowBits(Raw, Format.Bits - 1), B.getInt64Ty());
  Value *Exponent = B.binary(Op::LShr, Magnitude, Format.fractionBits());
  Value *Significand =
      B.binary(Op::Or, B.keepLowBits(Magnitude, Format.fractionBits()),
               Format.leadingBit());

  // At this exponent, the significand's last bit is worth one. Zero and the
  // subnormals are so far below that their false leading bit is shifted out.
  unsigned Integral = Format.bias() + Format.fractionBits();
  Value *Lower = atMost(B, Exponent, Integral);
  Value *Down =
      atMost(B, B.CreateSub(B.getInt64(Integral), Lower), LimbBits - 1);
  Parts Result = zero(B, Count);
  Result[0] = B.CreateLShr(Significand, Down);
  Result = shift(B, Op::Shl, Result, B.CreateSub(Exponent, Lower));
  return negateIf(B, Negative, Result);
}
