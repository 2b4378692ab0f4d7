//===- Arithmetic.cpp - What kernels need extensions for ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every Vulkan device has bit fields, and most have dot products, but few
// OpenCL devices do. So they are spelled out.
//
//===----------------------------------------------------------------------===//

#include "IRUtils/Emit.h"
#include "IRUtils/Shapes.h"
#include "Reader/Vulkan/Shader.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::shader;
using spv::Op;

/// The next operand, a scalar of any width, in each lane of \p T.
static Value *readSpread(FunctionReader &FR, Operands &Ops, Type *T) {
  Value *V = Ops.value(TypeSet::IntScalar);
  if (!V || Ops.failed())
    return nullptr;
  if (const auto *Known = dyn_cast<ConstantInt>(V))
    return ConstantInt::get(
        T, Known->getValue().zextOrTrunc(T->getScalarSizeInBits()));
  V = FR.B.CreateZExtOrTrunc(V, T->getScalarType());
  return T->isVectorTy() ? FR.B.CreateVectorSplat(lanesOf(T), V) : V;
}

Value *shader::readBitField(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Int);
  Value *Base = Ops.value(T);
  Value *Inserted = Ops.opcode() == Op::BitFieldInsert ? Ops.value(T) : nullptr;
  Value *Offset = readSpread(FR, Ops, T);
  Value *Count = readSpread(FR, Ops, T);
  if (Ops.failed())
    return nullptr;

  // The field's place is mostly constant, so this builder folds.
  IRBuilder<> B(FR.B.GetInsertBlock(), FR.B.GetInsertPoint());
  B.SetCurrentDebugLocation(FR.B.getCurrentDebugLocation());
  Constant *Zero = Constant::getNullValue(T);
  // Modulo the width, the bits that the field lacks are minus its count. That
  // cannot tell an empty field from a whole one.
  Value *Spare = wrapShift(B, B.CreateNeg(Count));
  Value *IsEmpty = B.CreateICmpEQ(Count, Zero);
  if (Ops.opcode() == Op::BitFieldSExtract) {
    Value *Above = wrapShift(B, B.CreateSub(Spare, Offset));
    Value *Field = B.CreateAShr(B.CreateShl(Base, Above), Spare);
    return B.CreateAnd(Field, B.CreateSExt(B.CreateNot(IsEmpty), T));
  }
  Offset = wrapShift(B, Offset);
  Value *Mask = B.CreateSelect(
      IsEmpty, Zero, B.CreateLShr(Constant::getAllOnesValue(T), Spare));
  if (!Inserted)
    return B.CreateAnd(B.CreateLShr(Base, Offset), Mask);
  Mask = B.CreateShl(Mask, Offset);
  Value *Outside = B.CreateAnd(Base, B.CreateNot(Mask));
  return B.CreateOr(Outside, B.CreateAnd(B.CreateShl(Inserted, Offset), Mask));
}

Value *shader::readIntegerDot(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::IntScalar);
  StringRef Name = spv::nameOf(Ops.opcode());
  bool Signs[] = {Name.starts_with("S"), Name.starts_with("SDot")};
  Value *Factors[2];
  Factors[0] = Ops.value(TypeSet::Int);
  Factors[1] = Ops.value(Factors[0] ? Factors[0]->getType() : nullptr);
  Value *Accumulator = Name.ends_with("AccSat") ? Ops.value(T) : nullptr;
  if (Ops.failed() || !(Factors[0]->getType()->isVectorTy() ||
                        Factors[0]->getType()->isIntegerTy(32)))
    return Ops.mismatch();

  auto &B = FR.B;
  for (auto [Factor, IsSigned] : zip(Factors, Signs)) {
    // A scalar holds four bytes.
    if (!Factor->getType()->isVectorTy())
      Factor = B.CreateBitCast(Factor, FixedVectorType::get(B.getInt8Ty(), 4));
    Factor =
        B.CreateIntCast(Factor, Factor->getType()->getWithNewType(T), IsSigned);
  }
  Value *Sum =
      combineLanes(B, Instruction::Add, B.CreateMul(Factors[0], Factors[1]));
  // Only the last addition saturates; any other overflow is undefined.
  return Accumulator ? B.CreateBinaryIntrinsic(Signs[0] ? Intrinsic::sadd_sat
                                                        : Intrinsic::uadd_sat,
                                               Sum, Accumulator)
                     : Sum;
}
