//===- Friendly.cpp - Read instructions as __spirv_* calls ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The arguments are the instruction's operands in order, with each literal as
// an i32. So any instruction, of any extension, can be read this way with no
// code of its own.
//
//===----------------------------------------------------------------------===//

#include "Builtins/Families.h"
#include "Builtins/Signature.h"
#include "Mapping/OpaqueTypes.h"
#include "Mapping/Table.h"
#include "Reader/Builtins/CallBuilder.h"
#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

/// Instructions whose operands do not tell the type of the result, so that the
/// name must.
static constexpr Op NamesResult[] = {
    Op::ImageSampleExplicitLod,
    Op::ImageRead,
    Op::ImageQuerySize,
    Op::ImageQuerySizeLod,
    Op::SubgroupBlockReadINTEL,
    Op::SubgroupImageBlockReadINTEL,
    Op::SubgroupImageMediaBlockReadINTEL,
    Op::ReadClockKHR,
    Op::SDot,
    Op::UDot,
    Op::SUDot,
    Op::SDotAccSat,
    Op::UDotAccSat,
    Op::SUDotAccSat,
};

/// Whether an image instruction says that its texels are unsigned.
static bool hasUnsignedTexels(const spv::Instruction &I) {
  size_t MaskIndex = I.Opcode == Op::ImageWrite ? 3 : 2;
  return is_contained(
             {Op::ImageWrite, Op::ImageRead, Op::ImageSampleExplicitLod},
             I.Opcode) &&
         I.Size > MaskIndex &&
         spv::hasBit(I[MaskIndex], spv::ImageOperands::ZeroExtend);
}

static std::string suffixOf(Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  Type *T = Ops.resultType();
  if (is_contained(NamesResult, I.Opcode)) {
    bool IsUnsigned = hasUnsignedTexels(I) || I.Opcode == Op::UDot ||
                      I.Opcode == Op::UDotAccSat ||
                      I.Opcode == Op::ReadClockKHR;
    return "_R" + ParamType::of(T, IsUnsigned).baseName();
  }
  if (I.Opcode == Op::GenericCastToPtrExplicit) {
    auto Class = I.as<spv::StorageClass>(1);
    if (Class == spv::StorageClass::CrossWorkgroup)
      return "_ToGlobal";
    return Class == spv::StorageClass::Workgroup ? "_ToLocal" : "_ToPrivate";
  }
  if (I.Opcode == Op::CreatePipeFromPipeStorage &&
      opaqueOpcodeOf(T) == Op::TypePipe)
    return cast<TargetExtType>(T)->getIntParameter(0) ? "_write" : "_read";
  return "";
}

/// Parameters are signed, except where OpenCL C's function has them otherwise.
static unsigned manglingOf(const spv::Instruction &I, size_t Index,
                           spv::OperandKind Kind) {
  if (Kind != spv::OperandKind::IdRef)
    return 0;
  if (I.Opcode == Op::AtomicUMin || I.Opcode == Op::AtomicUMax ||
      (I.Opcode == Op::ImageWrite && Index == 2 && hasUnsignedTexels(I)))
    return CallBuilder::AsUnsigned;
  if (I.Opcode == Op::GenericPtrMemSemantics ||
      (I.Opcode == Op::GroupAsyncCopy && Index == 2))
    return CallBuilder::PointsToConst;
  // Friendly IR differs from OpenCL C in these.
  if ((I.Opcode == Op::EnqueueMarker && Index == 2) ||
      (Index == 1 && is_contained({Op::GroupAsyncCopy, Op::GroupBroadcast,
                                   Op::GroupNonUniformBroadcast,
                                   Op::GroupNonUniformBroadcastFirst},
                                  I.Opcode)))
    return 0;
  for (const DirectBuiltin &Row : directBuiltins())
    if (Row.Opcode == I.Opcode && Row.operands().size() == I.Size)
      return Row.operands()[Index].Mangle & ~CallBuilder::PointsToVoid;
  return 0;
}

Value *spirv::readFriendly(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  // The weak form means the same, and libraries have dropped it.
  Op Named = I.Opcode == Op::AtomicCompareExchangeWeak
                 ? Op::AtomicCompareExchange
                 : I.Opcode;
  CallBuilder Call(FR, "__spirv_" + spv::nameOf(Named) + suffixOf(Ops));
  Call.convergent(isConvergent(I.Opcode));
  walkOperands(
      FR.R.SPV, I, [&](spv::OperandKind Kind, ArrayRef<spv::Word> Operand) {
        if (spv::categoryOf(Kind) == spv::Category::Id)
          Call.add(Ops, manglingOf(I, Operand.data() - I.Data, Kind));
        else if (Operand.size() == 1 && Kind != spv::OperandKind::LiteralString)
          Call.add(FR.B.getInt32(Ops.word()));
        else
          FR.Diags.unsupported("the instruction is not supported");
      });

  // A vector of bool is returned as a vector of char.
  Type *T = Ops.resultType();
  if (!T->isVectorTy() || !T->isIntOrIntVectorTy(1))
    return Call.emit(T);
  Value *Result = Call.emit(T->getWithNewBitWidth(8));
  return Result ? FR.B.CreateIsNotNull(Result) : nullptr;
}
