//===- Opcodes.cpp - Calls that stand for one instruction -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/AddressSpaces/KnownSpaces.h"
#include "Legalize/Vulkan/Library/Call.h"
#include "Mapping/MemoryModel.h"
#include "Mapping/Operations.h"
#include "Support/Table.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using namespace llvm::spirv::vulkan;
using spv::Op;

Value *vulkan::emitIsNaN(IRBuilderBase &B, Value *V) {
  return inShortVectors(B, CmpInst::makeCmpResultType(V->getType()), V,
                        [&](Type *Ty, ArrayRef<Value *> Part) {
                          return emitInstruction(B, Op::IsNan, Ty, Part);
                        });
}

Value *vulkan::emitDot(IRBuilderBase &B, Value *Left, Value *Right) {
  unsigned Lanes = lanesOf(Left->getType());
  if (Lanes >= 2 && Lanes <= 4)
    return emitInstruction(B, Op::Dot, Left->getType()->getScalarType(),
                           {Left, Right});
  Value *Products = B.CreateFMul(Left, Right);
  if (!Lanes)
    return Products;
  Value *Sum = B.CreateExtractElement(Products, B.getInt32(0));
  for (unsigned Lane : seq(1U, Lanes))
    Sum = B.CreateFAdd(Sum, B.CreateExtractElement(Products, B.getInt32(Lane)));
  return Sum;
}

static Value *dot(LibraryCall &X) { return emitDot(X.B, X[0], X[1]); }

static Value *compare(LibraryCall &X) {
  return X.condition(X.B.CreateCmp(
      findRow(Comparisons, &CompareRow::Opcode, X.Opcode)->IR, X[0], X[1]));
}

template <FPClassTest Classes> static Value *isIn(LibraryCall &X) {
  return X.condition(X.B.createIsFPClass(X[0], Classes));
}

static Value *hasSignBit(LibraryCall &X) {
  return X.condition(X.B.CreateIsNeg(
      X.B.CreateBitCast(X[0], integerTypeFor(X[0]->getType()))));
}

static Value *anyOrAll(LibraryCall &X, bool IsAny, Value *Holds) {
  Values Each = {Holds};
  if (lanesOf(Holds->getType()))
    Each = map_to_vector<4>(seq(lanesOf(Holds->getType())),
                            [&](unsigned Lane) { return X.lane(Holds, Lane); });
  return X.condition(IsAny ? X.B.CreateOr(Each) : X.B.CreateAnd(Each));
}

static Value *anyOrAllInstruction(LibraryCall &X) {
  return anyOrAll(X, X.Opcode == Op::Any, X.B.CreateIsNotNull(X[0]));
}

Value *vulkan::expandAnyOrAll(LibraryCall &X) {
  return anyOrAll(X, X.Info.Name == "any", X.B.CreateIsNeg(X[0]));
}

static Value *castFromGeneric(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  if (!X.fits(X.Opcode == Op::GenericCastToPtr ? "pp" : "ppc"))
    return nullptr;
  Value *Null = Constant::getNullValue(X.Result);
  if (!isGenericPointer(X[0]->getType()))
    return X[0]->getType() == X.Result ? X[0] : Null;
  Value *IsThere = emitIsIn(B, X[0], X.Result->getPointerAddressSpace());
  return B.CreateSelect(IsThere, B.CreateAddrSpaceCast(X[0], X.Result), Null);
}

/// The bits of MemorySemantics for the space of the operand, less \p Shift.
static Value *memoryOf(LibraryCall &X, unsigned Shift) {
  auto Bit = [&](spv::MemorySemantics Memory) {
    return ConstantInt::get(X.Result, spv::word(Memory) >> Shift);
  };
  if (!X.Result->isIntegerTy(32))
    return X.mismatch();
  return X.B.CreateSelect(emitIsIn(X.B, X[0], AddrSpace::Local),
                          Bit(spv::MemorySemantics::WorkgroupMemory),
                          Bit(spv::MemorySemantics::CrossWorkgroupMemory));
}

static Value *semanticsOfPointer(LibraryCall &X) { return memoryOf(X, 0); }

Value *vulkan::expandGetFence(LibraryCall &X) {
  return memoryOf(X, FenceFlags[0].Shift);
}

static Value *withCarry(LibraryCall &X) {
  Type *Ty = X[0]->getType();
  auto *Pair = dyn_cast<StructType>(X.Result);
  if (!Pair || !Pair->elements().equals({Ty, Ty}) || widthOf(X[0]) == 1)
    return X.mismatch();
  IRBuilderBase &B = X.B;
  Value *Low = nullptr, *High = nullptr;
  if (X.Opcode == Op::IAddCarry) {
    Low = B.CreateAdd(X[0], X[1]);
    High = B.CreateZExt(B.CreateICmpULT(Low, X[0]), Ty);
  } else if (X.Opcode == Op::ISubBorrow) {
    Low = B.CreateSub(X[0], X[1]);
    High = B.CreateZExt(B.CreateICmpULT(X[0], X[1]), Ty);
  } else {
    Low = B.CreateMul(X[0], X[1]);
    High = X.math(X.Opcode == Op::SMulExtended ? spv::OpenCLStd::s_mul_hi
                                               : spv::OpenCLStd::u_mul_hi,
                  X.Operands);
  }
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Pair), Low, 0), High, 1);
}

static Value *fused(LibraryCall &X) {
  return X.math(spv::OpenCLStd::fma, X.Operands);
}

static Value *binary(LibraryCall &X) {
  auto Operation = static_cast<Instruction::BinaryOps>(
      findRow(BinaryOperations, &BinaryRow::Opcode, X.Opcode)->IR);
  bool IsForFloats =
      is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FRem}, X.Opcode);
  return X.fits(IsForFloats ? "f==" : "i==")
             ? X.B.CreateBinOp(Operation, X[0], X[1])
             : nullptr;
}

static Value *nothing(LibraryCall &) { return nullptr; }
static Value *first(LibraryCall &X) { return X[0]; }

// clang-format off
static constexpr OpcodeRow Rows[] = {
  {Op::ConvertFToU, Op::FConvert, "", expandConversion},
  {Op::SatConvertSToU, Op::SatConvertUToS, "", expandConversion},
  {Op::GenericCastToPtr, Op::GenericCastToPtrExplicit, "", castFromGeneric},
  {Op::GenericPtrMemSemantics, Op::GenericPtrMemSemantics, "wp", semanticsOfPointer},
  {Op::AssumeTrueKHR, Op::AssumeTrueKHR, "vw", nothing},
  {Op::ExpectKHR, Op::ExpectKHR, "i==", first},
  {Op::FDiv, Op::FDiv, "f==", expandDivision},
  {Op::IAdd, Op::SRem, "", binary},
  {Op::FRem, Op::FRem, "", binary},
  {Op::ShiftRightLogical, Op::BitwiseAnd, "", binary},
  {Op::FmaKHR, Op::FmaKHR, "f===", fused},
  {Op::Dot, Op::Dot, "ff<", dot},
  {Op::IAddCarry, Op::SMulExtended, "*i<", withCarry},
  {Op::Any, Op::All, "wi", anyOrAllInstruction},
  {Op::IsNan, Op::IsNan, "iF", isIn<fcNan>},
  {Op::IsInf, Op::IsInf, "iF", isIn<fcInf>},
  {Op::IsFinite, Op::IsFinite, "iF", isIn<fcFinite>},
  {Op::IsNormal, Op::IsNormal, "iF", isIn<fcNormal>},
  {Op::SignBitSet, Op::SignBitSet, "iF", hasSignBit},
  {Op::LessOrGreater, Op::Unordered, "iF<", compare},
  {Op::IEqual, Op::SLessThanEqual, "iI<", compare},
  {Op::FOrdEqual, Op::FUnordGreaterThanEqual, "iF<", compare},
  {Op::ImageSampleExplicitLod, Op::ImageQuerySamples, "", expandImageInstruction},
};
// clang-format on

Value *vulkan::expandOpcode(LibraryCall &X) {
  for (ArrayRef<OpcodeRow> Table :
       {ArrayRef(Rows), atomicRows(), groupRows(), vulkan::bitRows()})
    for (const OpcodeRow &Row : Table)
      if (X.Opcode >= Row.First && X.Opcode <= Row.Last)
        return Row.Shape.empty() || X.fits(Row.Shape) ? Row.Expand(X) : nullptr;
  return X.refuse();
}

Value *vulkan::expandDirect(LibraryCall &X) {
  IRBuilderBase &B = X.B;
  const DirectBuiltin &Row = directBuiltins()[X.Info.Number];
  if (X.size() != X.Call.getCalledFunction()->arg_size())
    return X.mismatch();
  Values Given = std::exchange(X.Operands, {});
  Value **Next = Given.begin();
  for (const OperandRule &Rule : Row.operands()) {
    if (!Rule.isArgument())
      X.Operands.push_back(B.getInt32(Rule.Value));
    else if (Rule.From == OperandRule::Condition)
      X.Operands.push_back(B.CreateIsNotNull(*Next++));
    else if (Rule.From == OperandRule::Argument || Next + 1 == Given.end())
      X.Operands.push_back(*Next++);
    else
      X.Operands.push_back(
          X.vector(FixedVectorType::get(B.getInt32Ty(), Given.end() - Next),
                   [&](unsigned I) { return resize(B, Next[I], 32, false); }));
  }
  if (Row.Operands == DirectBuiltin::Swapped)
    std::swap(X.Operands[0], X.Operands[1]);
  if (Row.Result != DirectBuiltin::Condition)
    return expandOpcode(X);
  Type *Number = std::exchange(X.Result, B.getInt1Ty());
  Value *Holds = expandOpcode(X);
  X.Result = Number;
  return Holds && Number->isIntegerTy() ? X.condition(Holds) : nullptr;
}
