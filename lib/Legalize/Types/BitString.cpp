//===- BitString.cpp - The bits of a value, to be cut up anew -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/Types/BitString.h"

#include "Legalize/Types/Lanes.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::types;

BitString::BitString(Emitter &B) : B(B) {}

BitString::BitString(Emitter &B, const Split &V) : BitString(B) {
  for (auto [Index, Part] : enumerate(V.Values))
    append(Part, laneBitsOf(V.Form, Index));
}

unsigned BitString::laneBitsOf(Type *Ty) const {
  return B.State.DL.getTypeSizeInBits(Ty->getScalarType());
}

unsigned BitString::laneBitsOf(const Partition &Form, unsigned Part) const {
  return Form.isResized() ? Form.bitsIn(Part % Form.Limbs)
                          : laneBitsOf(Form.Holder);
}

void BitString::append(Value *Part) {
  append(Part, laneBitsOf(Part->getType()));
}

void BitString::append(Value *Part, unsigned LaneBits) {
  for (unsigned Index = 0; Index < scalarsIn(Part->getType()); ++Index) {
    Fields.push_back({{Part, Index}, Size, LaneBits});
    Size += LaneBits;
  }
}

MutableArrayRef<BitString::Field> BitString::overlapping(uint64_t Offset,
                                                         uint64_t Bits) {
  Field *First = partition_point(
      Fields, [&](const Field &F) { return F.Start + F.Bits <= Offset; });
  Field *Last = partition_point(
      Fields, [&](const Field &F) { return F.Start < Offset + Bits; });
  return {First, Last};
}

/// Reads with shuffles and a bitcast, or returns null if those cannot do it.
Value *BitString::readWholeLanes(uint64_t Offset, Type *Ty, unsigned LaneBits) {
  uint64_t Bits = uint64_t(LaneBits) * scalarsIn(Ty);
  ArrayRef<Field> Sources = overlapping(Offset, Bits);
  if (Sources.empty())
    return Constant::getNullValue(Ty);

  Type *From = Sources[0].Source.Part->getType()->getScalarType();
  unsigned FromBits = Sources[0].Bits;
  if (Sources[0].Start != Offset || Bits % FromBits != 0)
    return nullptr;
  SmallVector<Lane, 16> Lanes;
  for (const Field &F : Sources) {
    if (F.Bits != FromBits || F.Source.Part->getType()->getScalarType() != From)
      return nullptr;
    Lanes.push_back(F.Source);
  }
  Lanes.resize(Bits / FromBits, {Constant::getNullValue(From)});
  if (From == Ty->getScalarType() && FromBits == LaneBits)
    return gather(B, Lanes, Ty);

  // OpBitcast takes no Booleans, and wants one length to divide the other.
  if (FromBits != laneBitsOf(From) || LaneBits != laneBitsOf(Ty) ||
      FromBits == 1 || LaneBits == 1 ||
      std::max(FromBits, LaneBits) % std::min(FromBits, LaneBits) != 0)
    return nullptr;
  if (Lanes.size() > 1)
    From = FixedVectorType::get(From, Lanes.size());
  if (!B.State.Rules.isLegal(From))
    return nullptr;
  return B.CreateBitCast(gather(B, Lanes, From), Ty);
}

Value *BitString::readInteger(uint64_t Offset, IntegerType *Ty, unsigned Bits) {
  Value *Result = Constant::getNullValue(Ty);
  for (Field &F : overlapping(Offset, Bits)) {
    if (!F.Integer) {
      Value *Scalar = scalarOf(B, F.Source);
      Type *Integer = B.getIntNTy(laneBitsOf(Scalar->getType()));
      F.Integer = isa<UndefValue>(Scalar) ? Constant::getNullValue(Integer)
                                          : B.CreateBitCast(Scalar, Integer);
    }
    uint64_t Start = std::max(F.Start, Offset);
    Value *Share = B.binary(Instruction::LShr, F.Integer, Start - F.Start);
    Share = B.CreateZExtOrTrunc(Share, Ty);
    Share = B.binary(Instruction::Shl, Share, Start - Offset);
    if (F.Start + F.Bits > Offset + Bits)
      Share = B.keepLowBits(Share, Bits);
    Result = B.binary(Instruction::Or, Result, Share);
  }
  return Result;
}

Value *BitString::read(uint64_t Offset, Type *Ty, unsigned LaneBits) {
  if (Value *Whole = readWholeLanes(Offset, Ty, LaneBits))
    return Whole;
  if (!Ty->isVectorTy())
    return B.CreateBitCast(
        readInteger(Offset, B.getIntNTy(laneBitsOf(Ty)), LaneBits), Ty);

  SmallVector<Lane, 16> Lanes;
  for (uint64_t Index = 0; Index < scalarsIn(Ty); ++Index)
    Lanes.push_back(
        {read(Offset + Index * LaneBits, Ty->getScalarType(), LaneBits)});
  return gather(B, Lanes, Ty);
}

Value *BitString::read(uint64_t Offset, Type *Ty) {
  return read(Offset, Ty, laneBitsOf(Ty));
}

Parts BitString::read(const Partition &Form) {
  Parts Result;
  uint64_t Offset = 0;
  for (Type *Ty : Form.partTypes()) {
    unsigned LaneBits = laneBitsOf(Form, Result.size());
    Result.push_back(read(Offset, Ty, LaneBits));
    Offset += uint64_t(LaneBits) * scalarsIn(Ty);
  }
  return Result;
}
