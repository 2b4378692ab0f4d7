//===- NarrowConversions.cpp - 8- and 4-bit numbers -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR holds these numbers as integers, so moving them needs nothing. Their
// conversions become the calls of Builtins/NarrowConversions.h.
//
//===----------------------------------------------------------------------===//

#include "Builtins/NarrowConversions.h"
#include "Reader/Extensions/Instructions.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::Op;

/// The format of a scalar type, or of the components of a vector or a matrix.
static const NumberFormat *formatOf(const spv::Module &SPV,
                                    const spv::Instruction *T) {
  if (T && (spv::isVectorType(T->Opcode) ||
            T->Opcode == Op::TypeCooperativeMatrixKHR))
    T = SPV.find((*T)[0]);
  return T ? NumberFormat::find(T->Opcode, T->operands()) : nullptr;
}

static bool isNarrowFloat(const spv::Module &SPV, const spv::Instruction *T) {
  const NumberFormat *Format = formatOf(SPV, T);
  return Format && Format->isNarrowFloat();
}

static std::optional<NarrowConversion> conversionOf(const ModuleReader &R,
                                                    const spv::Instruction &I) {
  // No name says these.
  if (R.Decorations.has(I.Result, Decoration::SaturatedConversion) ||
      R.Decorations.has(I.Result, Decoration::FPRoundingMode))
    return std::nullopt;
  return NarrowConversion::fromInstruction(
      I.Opcode, formatOf(R.SPV, R.SPV.typeOf(I[0])),
      formatOf(R.SPV, R.SPV.find(I.Type)),
      R.Decorations.has(
          I.Result, Decoration::SaturatedToLargestFloat8NormalConversionEXT));
}

/// Rounds to half, and to the odd neighbour if that is inexact. Rounding the
/// result to fewer bits is then the same as rounding \p V once.
static Value *toOddHalf(IRBuilderBase &B, Value *V) {
  Type *T = V->getType();
  Type *Half = T->getWithNewType(B.getHalfTy());
  Value *Nearest = B.CreateFPTrunc(V, Half);
  Value *Bits = B.CreateBitCast(Nearest, T->getWithNewType(B.getInt16Ty()));
  Value *Exact = B.CreateUnaryIntrinsic(Intrinsic::fabs, V);
  Value *Rounded =
      B.CreateUnaryIntrinsic(Intrinsic::fabs, B.CreateFPExt(Nearest, T));
  Bits = B.CreateSub(
      Bits, B.CreateZExt(B.CreateFCmpOGT(Rounded, Exact), Bits->getType()));
  Bits = B.CreateOr(
      Bits, B.CreateZExt(B.CreateFCmpONE(Rounded, Exact), Bits->getType()));
  return B.CreateBitCast(Bits, Half);
}

/// A conversion that has no name goes by way of half, which holds every narrow
/// float exactly.
static Value *readThroughHalf(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  const spv::Module &SPV = FR.R.SPV;
  const NumberFormat *Half = NumberFormat::find(Op::TypeFloat, 16);
  bool Widens = isNarrowFloat(SPV, SPV.typeOf(I[0]));
  bool Narrows = isNarrowFloat(SPV, SPV.find(I.Type));
  bool FromInteger = I.Opcode == Op::ConvertSToF || I.Opcode == Op::ConvertUToF;
  bool ToInteger = I.Opcode == Op::ConvertFToS || I.Opcode == Op::ConvertFToU;
  constexpr spv::Word Nearest = spv::word(spv::FPRoundingMode::RTE);
  if (Widens == Narrows || Ops.resultType()->isTargetExtTy() ||
      (I.Opcode != Op::FConvert && !(Widens ? ToInteger : FromInteger)) ||
      (Narrows && FR.R.Decorations.value(I.Result, Decoration::FPRoundingMode)
                          .value_or(Nearest) != Nearest))
    return FR.Diags.unsupported("LLVM IR has no form for this operation on 8- "
                                "or 4-bit floating-point numbers");

  auto &B = FR.B;
  Value *V = Ops.value(Widens || FromInteger ? TypeSet::Int : TypeSet::Float);
  if (!V || lanesOf(V->getType()) != lanesOf(Ops.resultType()))
    return Ops.mismatch();
  Type *Float = V->getType()->getWithNewType(B.getFloatTy());
  if (Widens) {
    NarrowConversion Kind{formatOf(SPV, SPV.typeOf(I[0])), Half};
    return convert(FR, Ops,
                   CallBuilder(FR, Kind.name())
                       .add(V)
                       .emit(Float->getWithNewType(B.getHalfTy())));
  }
  // An integer that a float cannot hold is far out of range.
  if (!V->getType()->getScalarType()->isDoubleTy())
    V = B.CreateCast(
        CastInst::getCastOpcode(V, I.Opcode == Op::ConvertSToF, Float, true), V,
        Float);
  NarrowConversion Kind{
      Half, formatOf(SPV, SPV.find(I.Type)),
      FR.R.Decorations.has(
          I.Result, Decoration::SaturatedToLargestFloat8NormalConversionEXT)};
  return CallBuilder(FR, Kind.name())
      .add(toOddHalf(B, V))
      .emit(Ops.resultType());
}

static Value *readNarrow(FunctionReader &FR, Operands &Ops) {
  std::optional<NarrowConversion> Kind = conversionOf(FR.R, Ops.instruction());
  if (!Kind)
    return readThroughHalf(FR, Ops);
  CallBuilder Call(FR, Kind->name());
  while (!Ops.atEnd())
    Call.add(Ops);
  return Call.convergent(Ops.resultType()->isTargetExtTy())
      .emit(Ops.resultType());
}

Handler *spirv::narrowHandlerOf(FunctionReader &FR, const spv::Instruction &I) {
  const spv::Module &SPV = FR.R.SPV;
  const spv::Entry &Info = spv::infoOf(I.Opcode);
  bool Computes =
      Info.Class == spv::OpClass::Arithmetic ||
      (Info.Class == spv::OpClass::Conversion && I.Opcode != Op::Bitcast) ||
      Info.name().contains("FToF") || Info.name().contains("FToS");
  if (!Computes || !I.Size)
    return nullptr;
  if (isNarrowFloat(SPV, SPV.find(I.Type)) ||
      any_of(I.operands().take_front(
                 I.Opcode == Op::CooperativeMatrixMulAddKHR ? 2 : 1),
             [&](spv::Id V) { return isNarrowFloat(SPV, SPV.typeOf(V)); }))
    return readNarrow;
  // The consumers of 4-bit integers expect calls too, except to widen them.
  return I.Opcode != Op::SConvert && conversionOf(FR.R, I) &&
                 SPV.declares(spv::Capability::Int4TypeINTEL)
             ? readNarrow
             : nullptr;
}
