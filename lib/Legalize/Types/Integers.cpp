//===- Integers.cpp - Operations on integers of any width -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/Integers.h"

#include "Legalize/Types/Limbs.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;
using Op = Instruction;

/// The limbs of \p X, with the top one filled as its sign requires.
static Parts filled(Emitter &B, const Split &X, bool Signed) {
  Parts Limbs = X.Values;
  if (Signed)
    Limbs.back() = B.extendSign(Limbs.back(), X.Form.bitsIn(X.Form.Limbs - 1));
  return Limbs;
}

/// Clears the bits that do not belong to an integer split as \p Form. Flags
/// such as nuw are not trusted to make this needless: the operation may have
/// been frozen, and must then give a value in range even if it wraps.
static Parts trimmed(Emitter &B, Parts Limbs, const Partition &Form) {
  Limbs.back() = B.keepLowBits(Limbs.back(), Form.bitsIn(Form.Limbs - 1));
  return Limbs;
}

static Parts resize(Emitter &B, const Split &X, bool Signed,
                    const Partition &To) {
  bool Grows = To.element()->getIntegerBitWidth() >=
               X.Form.element()->getIntegerBitWidth();
  Parts Limbs = filled(B, X, Signed && Grows);
  Limbs[0] =
      B.CreateIntCast(Limbs[0], To.pieceAt(0).of(To.Holder), Signed && Grows);

  Value *Extension = Constant::getNullValue(To.Holder);
  if (Signed && To.Limbs > Limbs.size())
    Extension = B.binary(Op::AShr, Limbs.back(), LimbBits - 1);
  Limbs.resize(To.Limbs, Extension);
  return Grows && !Signed ? Limbs : trimmed(B, Limbs, To);
}

Value *types::resizeInteger(Emitter &B, const Split &X, bool Signed, Type *To) {
  return resize(B, X, Signed, B.State.Types.partitionOf(To))[0];
}

/// OpTypeBool has logic but no arithmetic. With one bit, the only divisor is 1
/// (or -1, where the dividend must be 0) and the only shift amount is 0.
static Value *boolArithmetic(Emitter &B, Op::BinaryOps Opcode, Value *L,
                             Value *R) {
  if (Opcode == Op::Add || Opcode == Op::Sub)
    return B.CreateXor(L, R);
  if (Opcode == Op::Mul)
    return B.CreateAnd(L, R);
  if (Opcode == Op::URem || Opcode == Op::SRem)
    return Constant::getNullValue(L->getType());
  return L;
}

static Value *orderBools(Emitter &B, CmpInst::Predicate Predicate, Value *L,
                         Value *R) {
  // As a signed number, true is -1, and so the lesser.
  bool Less = ICmpInst::isLT(Predicate) || ICmpInst::isLE(Predicate);
  if (Less == CmpInst::isSigned(Predicate))
    std::swap(L, R);
  return B.CreateBinOp(CmpInst::isStrictPredicate(Predicate) ? Op::And : Op::Or,
                       B.CreateNot(L), R);
}

static Parts wideArithmetic(Emitter &B, Op::BinaryOps Opcode, const Parts &L,
                            const Parts &R) {
  if (Opcode == Op::Add)
    return limbs::add(B, L, R);
  if (Opcode == Op::Sub)
    return limbs::subtract(B, L, R);
  if (Opcode == Op::Mul)
    return limbs::multiply(B, L, R);
  if (Op::isShift(Opcode))
    return limbs::shift(B, Opcode, L, R[0]);
  return limbs::divide(B, Opcode, L, R);
}

/// The optimiser reads an element of a long vector by casting all of it to an
/// integer, shifting that and truncating it. For such a shift of \p X, this
/// computes only the limbs that are kept; for anything else it gives nothing.
static std::optional<Parts> shiftForTruncation(Emitter &B, BinaryOperator &I,
                                               limbs::Number X) {
  const auto *Amount = dyn_cast<ConstantInt>(I.getOperand(1));
  if (I.getOpcode() != Op::LShr || !Amount || X.size() == 1 ||
      Amount->uge(Amount->getBitWidth()) || I.isUsedByMetadata() ||
      !all_of(I.users(), IsaPred<TruncInst>))
    return std::nullopt;
  uint64_t Kept = 1;
  for (const User *Truncation : I.users())
    Kept =
        std::max<uint64_t>(Kept, Truncation->getType()->getIntegerBitWidth());

  uint64_t Skipped = Amount->getZExtValue() / LimbBits;
  uint64_t Within = Amount->getZExtValue() % LimbBits;
  Parts Result = limbs::shift(
      B, Op::LShr,
      X.drop_front(Skipped).take_front(divideCeil(Within + Kept, LimbBits)),
      B.getInt64(Within));
  Result.resize(X.size(), B.getInt64(0));
  return Result;
}

static Parts lowerBinary(Emitter &B, BinaryOperator &I, const Split &L,
                         const Split &R) {
  Op::BinaryOps Opcode = I.getOpcode();
  // The flags about wrapping are for the old width; the others still hold.
  auto Emit = [&](Value *X, Value *Y) {
    Value *Result = B.binary(Opcode, X, Y);
    if (Result != X && Result != Y && isa<Instruction>(Result))
      cast<Instruction>(Result)->copyIRFlags(&I, /*IncludeWrapFlags=*/false);
    return Result;
  };

  if (I.isBitwiseLogicOp()) {
    Parts Result;
    for (auto [X, Y] : zip_equal(L.Values, R.Values))
      Result.push_back(Emit(X, Y));
    return Result;
  }
  if (isBool(I.getType()))
    return {boolArithmetic(B, Opcode, L.Values[0], R.Values[0])};
  if (std::optional<Parts> Low = shiftForTruncation(B, I, L.Values))
    return *Low;

  bool SignedDivision = Opcode == Op::SDiv || Opcode == Op::SRem;
  Parts X = filled(B, L, SignedDivision || Opcode == Op::AShr);
  Parts Y = filled(B, R, SignedDivision);
  Parts Result =
      X.size() == 1 ? Parts{Emit(X[0], Y[0])} : wideArithmetic(B, Opcode, X, Y);
  bool Shrinks = Opcode == Op::UDiv || Opcode == Op::URem || Opcode == Op::LShr;
  return Shrinks ? Result : trimmed(B, Result, L.Form);
}

Value *types::compareIntegers(Emitter &B, CmpInst::Predicate Predicate,
                              const Split &L, const Split &R) {
  if (isBool(L.Form.Original) && !ICmpInst::isEquality(Predicate))
    return orderBools(B, Predicate, L.Values[0], R.Values[0]);
  Parts X = filled(B, L, CmpInst::isSigned(Predicate));
  Parts Y = filled(B, R, CmpInst::isSigned(Predicate));
  return X.size() == 1 ? B.CreateICmp(Predicate, X[0], Y[0])
                       : limbs::compare(B, Predicate, X, Y);
}

static Value *toFloat(Emitter &B, const Split &X, bool Signed, Type *Float) {
  Parts Limbs = filled(B, X, Signed);
  if (Limbs.size() > 1)
    return limbs::toFloat(B, Limbs, Signed, Float);
  return B.CreateCast(Signed ? Op::SIToFP : Op::UIToFP, Limbs[0], Float);
}

static Parts fromFloat(Emitter &B, Value *Float, bool Signed,
                       const Partition &To) {
  if (To.Limbs > 1)
    return trimmed(B, limbs::fromFloat(B, Float, Signed, To.Limbs), To);

  // No instruction converts to a Boolean, so that goes by way of a byte.
  Piece All = To.pieceAt(0);
  Value *Result =
      B.CreateCast(Signed ? Op::FPToSI : Op::FPToUI, Float,
                   All.of(isBool(To.Holder) ? B.getInt8Ty() : To.Holder));
  return trimmed(B, {B.CreateTrunc(Result, All.of(To.Holder))}, To);
}

static Parts lowerCast(Emitter &B, unsigned Opcode, const Split &X,
                       const Partition &To) {
  const DataLayout &DL = B.State.DL;
  switch (Opcode) {
  case Op::UIToFP:
  case Op::SIToFP:
    return {toFloat(B, X, Opcode == Op::SIToFP, To.Original)};
  case Op::FPToUI:
  case Op::FPToSI:
    return fromFloat(B, X.Values[0], Opcode == Op::FPToSI, To);
  case Op::IntToPtr: {
    Value *Address = resizeInteger(B, X, false, DL.getIntPtrType(To.Original));
    return {B.pointerCast(Op::IntToPtr, Address, To.Original)};
  }
  case Op::Trunc:
  case Op::ZExt:
  case Op::SExt:
    return resize(B, X, Opcode == Op::SExt, To);
  default: { // From a pointer.
    Type *AddressType = DL.getIntPtrType(X.Form.Original);
    Value *Address = B.pointerCast(Op::PtrToInt, X.Values[0], AddressType);
    return resize(B, {B.State.Types.partitionOf(AddressType), {Address}}, false,
                  To);
  }
  }
}

Parts types::lowerIntegerOperation(Emitter &B, Instruction &I,
                                   const Partition &Result,
                                   ArrayRef<Split> Operands) {
  if (auto *Binary = dyn_cast<BinaryOperator>(&I))
    return lowerBinary(B, *Binary, Operands[0], Operands[1]);
  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    return {
        compareIntegers(B, Compare->getPredicate(), Operands[0], Operands[1])};
  if (I.isCast())
    return lowerCast(B, I.getOpcode(), Operands[0], Result);

  Parts Frozen;
  for (Value *Limb : Operands[0].Values)
    Frozen.push_back(B.CreateFreeze(Limb));
  return trimmed(B, Frozen, Result);
}
