//===- InPlace.cpp - Builtins without a call ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A library may define a builtin by means of its instruction, and a call to the
// builtin would then never end. These instructions can do without any function.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static Value *readDot(FunctionReader &FR, Operands &Ops) {
  Value *Left = Ops.value(TypeSet::FloatVector);
  Value *Right = Ops.value(Left ? Left->getType() : nullptr);
  return Ops.failed() ? nullptr
                      : combineLanes(FR.B, Instruction::FAdd,
                                     FR.B.CreateFMul(Left, Right));
}

template <Instruction::BinaryOps Opcode>
static Value *readVote(FunctionReader &FR, Operands &Ops) {
  Value *Lanes = Ops.value(TypeSet::Bools | TypeSet::Vectors);
  return Lanes ? combineLanes(FR.B, Opcode, Lanes) : nullptr;
}

template <FPClassTest Classes>
static Value *readClassTest(FunctionReader &FR, Operands &Ops) {
  Value *Number = Ops.value(TypeSet::Float);
  return Number ? FR.B.createIsFPClass(Number, Classes) : nullptr;
}

static Value *readSignBit(FunctionReader &FR, Operands &Ops) {
  Value *Number = Ops.value(TypeSet::Float);
  if (!Number)
    return nullptr;
  return FR.B.CreateIsNeg(
      FR.B.CreateBitCast(Number, integerTypeFor(Number->getType())));
}

static Value *readPopulation(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Int);
  Value *Base = Ops.value(TypeSet::Int);
  if (Ops.failed() || lanesOf(Base->getType()) != lanesOf(T))
    return Ops.mismatch();
  return FR.B.CreateZExtOrTrunc(
      FR.B.CreateUnaryIntrinsic(Intrinsic::ctpop, Base), T);
}

namespace {
struct HandlerRow {
  Op Opcode;
  Handler *Read;
};
} // namespace

static constexpr HandlerRow Handlers[] = {
    {Op::Dot, readDot},
    {Op::Any, readVote<Instruction::Or>},
    {Op::All, readVote<Instruction::And>},
    {Op::IsNan, readClassTest<fcNan>},
    {Op::IsInf, readClassTest<fcInf>},
    {Op::IsFinite, readClassTest<fcFinite>},
    {Op::IsNormal, readClassTest<fcNormal>},
    {Op::SignBitSet, readSignBit},
    {Op::BitCount, readPopulation},
};

Handler *spirv::inPlaceHandlerOf(Op Opcode) {
  const HandlerRow *Row = findRow(Handlers, &HandlerRow::Opcode, Opcode);
  return Row ? Row->Read : nullptr;
}
