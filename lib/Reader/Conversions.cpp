//===- Conversions.cpp - Read conversions and casts -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Conversions.h"
#include "Builtins/ExtInsts.h"
#include "Mapping/Metadata.h"
#include "Reader/Builtins/CallBuilder.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

static unsigned typesOf(ScalarType::Class Class) {
  return Class == ScalarType::Float ? TypeSet::Float
                                    : TypeSet::Int | TypeSet::Bool;
}

/// A float that does not fit converts to poison in IR, but in OpenCL to some
/// number (its environment specification, "Out-of-Range Conversions").
static Value *anyNumber(FunctionReader &FR, Value *Converted) {
  auto *Frozen = FR.B.Insert(new FreezeInst(Converted));
  Frozen->setMetadata(AnyNumberMetadata, MDNode::get(FR.R.Context, {}));
  return Frozen;
}

Value *spirv::readConversion(FunctionReader &FR, Operands &Ops) {
  return convert(FR, Ops, Ops.value());
}

Value *spirv::convert(FunctionReader &FR, Operands &Ops, Value *Source) {
  const ConversionRow &Row =
      *findRow(Conversions, &ConversionRow::Opcode, Ops.opcode());
  Type *T = Ops.resultType(::typesOf(Row.To));
  if (Ops.failed() || !TypeSet::has(::typesOf(Row.From), Source->getType()) ||
      lanesOf(Source->getType()) != lanesOf(T))
    return Ops.mismatch();

  spv::Id Self = Ops.instruction().Result;
  bool AlwaysSaturates =
      Row.Opcode == Op::SatConvertSToU || Row.Opcode == Op::SatConvertUToS;
  bool Saturates =
      Row.To != ScalarType::Float &&
      FR.R.Decorations.has(Self, spv::Decoration::SaturatedConversion);
  std::optional<spv::Word> Rounding =
      FR.R.Decorations.value(Self, spv::Decoration::FPRoundingMode);
  if (!AlwaysSaturates && !Saturates && !Rounding) {
    // Half and bfloat have the same width, and no cast between them.
    if (Row.Opcode == Op::FConvert && Source->getType() != T &&
        Source->getType()->getScalarSizeInBits() == T->getScalarSizeInBits())
      Source = FR.B.CreateFPExt(Source, T->getWithNewType(FR.B.getFloatTy()));
    Value *Result = FR.B.CreateCast(
        CastInst::getCastOpcode(Source, Row.From == ScalarType::Signed, T,
                                Row.To == ScalarType::Signed),
        Source, T);
    return isa<FPToSIInst, FPToUIInst>(Result) ? anyNumber(FR, Result) : Result;
  }
  bool IsFriendly = FR.R.isFriendly();
  std::string Name = IsFriendly
                         ? ("__spirv_" + spv::nameOf(Row.Opcode) + "_R").str()
                         : "convert_";
  Name += ParamType::of(T, Row.To == ScalarType::Unsigned).baseName();
  if (AlwaysSaturates ? !IsFriendly : Saturates)
    Name += "_sat";
  if (Rounding && roundingSuffix(*Rounding).empty())
    return FR.Diags.invalid("{0} is not a rounding mode", *Rounding);
  if (Rounding)
    Name += roundingSuffix(*Rounding);
  return CallBuilder(FR, Name)
      .pure()
      .add(Source, Row.From == ScalarType::Unsigned ? CallBuilder::AsUnsigned
                                                    : CallBuilder::Plain)
      .emit(T);
}

Value *spirv::readPointerConversion(FunctionReader &FR, Operands &Ops) {
  bool ToInteger = Ops.opcode() == Op::ConvertPtrToU;
  // SYCL once held images as pointers, and so converted them.
  if (const Value *Handle = ToInteger ? FR.value(Ops.peek()) : nullptr;
      Handle && Handle->getType()->isTargetExtTy())
    return readFriendly(FR, Ops);
  constexpr unsigned Pointers = TypeSet::Pointer | TypeSet::Vectors;
  Type *T = Ops.resultType(ToInteger ? unsigned(TypeSet::Int) : Pointers);
  Value *Source = Ops.value(ToInteger ? Pointers : unsigned(TypeSet::Int));
  if (Ops.failed() || lanesOf(Source->getType()) != lanesOf(T))
    return Ops.mismatch();
  return ToInteger ? FR.B.CreatePtrToInt(Source, T)
                   : FR.B.CreateIntToPtr(Source, T);
}

Value *spirv::readAddressSpaceCast(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType(TypeSet::Pointer | TypeSet::Vectors);
  Value *Source = Ops.value(TypeSet::Pointer | TypeSet::Vectors);
  if (Ops.failed() || lanesOf(Source->getType()) != lanesOf(T))
    return Ops.mismatch();
  return FR.B.CreateAddrSpaceCast(Source, T);
}

Value *spirv::readBitcast(FunctionReader &FR, Operands &Ops) {
  Type *T = Ops.resultType();
  Value *Source = Ops.value();
  if (Ops.failed() || Source->getType() == T)
    return Source;
  Type *From = Source->getType();
  // Invalid, but producers write it.
  if (From->isPointerTy() && T->isPointerTy())
    return FR.B.CreateAddrSpaceCast(Source, T);

  // IR reinterprets a pointer only by way of an integer.
  const DataLayout &Layout = FR.R.M.getDataLayout();
  if (From->isPtrOrPtrVectorTy())
    Source = FR.B.CreatePtrToInt(Source, Layout.getIntPtrType(From));
  Type *Bits = T->isPtrOrPtrVectorTy() ? Layout.getIntPtrType(T) : T;
  if (!CastInst::castIsValid(Instruction::BitCast, Source, Bits))
    return Ops.mismatch();
  Source = FR.B.CreateBitCast(Source, Bits);
  return Bits == T ? Source : FR.B.CreateIntToPtr(Source, T);
}
