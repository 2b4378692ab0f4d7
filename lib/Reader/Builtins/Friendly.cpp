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

#include "Builtins/ExtInsts.h"
#include "Builtins/MotionEstimation.h"
#include "Builtins/Signature.h"
#include "Mapping/OpaqueTypes.h"
#include "Reader/Extensions/Instructions.h"
#include "Support/Table.h"
#include "libSPIRV/OperandWalker.h"

#include "llvm/IR/TypedPointerType.h"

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
    Op::CooperativeMatrixLoadKHR,
    Op::CooperativeMatrixLoadCheckedINTEL,
    Op::CooperativeMatrixLoadOffsetINTEL,
    Op::ConvertHandleToImageINTEL,
    Op::ConvertHandleToSampledImageINTEL,
    Op::TaskSequenceCreateINTEL,
    Op::ClampConvertFToFINTEL,
    Op::ClampConvertFToSINTEL,
    Op::StochasticRoundFToFINTEL,
    Op::ClampStochasticRoundFToFINTEL,
    Op::ClampStochasticRoundFToSINTEL,
};

namespace {
struct ManglingRow {
  Op Opcode;
  /// A letter for each operand: 's' is signed, 'u' unsigned, and 'k' points to
  /// what is unsigned and constant. Any further ones are signed.
  StringLiteral Operands;
};
} // namespace

/// The signatures that consumers know, where OpenCL C's are no guide.
static constexpr ManglingRow Manglings[] = {
    {Op::BitFieldUExtract, "uuu"},
    {Op::ConvertBF16ToFINTEL, "s"},
    {Op::ConvertHandleToImageINTEL, "u"},
    {Op::ConvertHandleToSamplerINTEL, "u"},
    {Op::ConvertHandleToSampledImageINTEL, "u"},
    {Op::GroupNonUniformRotateKHR, "ssuu"},
    {Op::SubgroupBlockPrefetchINTEL, "kuu"},
    {Op::SubgroupImageMediaBlockWriteINTEL, ""},
    {Op::SDot, ""},
    {Op::UDot, "uuu"},
    {Op::SUDot, "su"},
    {Op::SDotAccSat, ""},
    {Op::UDotAccSat, "uuuu"},
    {Op::SUDotAccSat, "su"},
};

std::string spirv::resultSuffix(Type *T, bool IsUnsigned) {
  ParamType Described = ParamType::of(T, IsUnsigned, /*Friendly=*/true);
  if (T->isTargetExtTy())
    return "_R" + mangle("", Described).substr(mangle("", {}).size() - 1);
  if (T->getScalarType()->isBFloatTy())
    return "_R" + Described.Scalar->Code.str() +
           (lanesOf(T) ? std::to_string(lanesOf(T)) : "");
  return "_R" + Described.baseName();
}

/// What the decorations of a conversion add to its name.
static std::string conversionSuffix(const ModuleReader &R, spv::Id Result) {
  std::string Suffix =
      R.Decorations.has(Result, spv::Decoration::SaturatedConversion) ? "_sat"
                                                                      : "";
  if (auto Mode = R.Decorations.value(Result, spv::Decoration::FPRoundingMode))
    Suffix += roundingSuffix(*Mode);
  return Suffix;
}

/// Whether an image instruction says that its texels are unsigned.
static bool hasUnsignedTexels(const spv::Instruction &I) {
  size_t MaskIndex = spv::imageMaskIndex(I.Opcode);
  return is_contained(
             {Op::ImageWrite, Op::ImageRead, Op::ImageSampleExplicitLod},
             I.Opcode) &&
         I.Size > MaskIndex &&
         spv::hasBit(I[MaskIndex], spv::ImageOperands::ZeroExtend);
}

static std::string suffixOf(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  Type *T = Ops.resultType();
  if (is_contained(NamesResult, I.Opcode)) {
    bool IsUnsigned = hasUnsignedTexels(I) || I.Opcode == Op::UDot ||
                      I.Opcode == Op::UDotAccSat ||
                      I.Opcode == Op::ReadClockKHR;
    // The dot products joined the core, but their functions kept their names.
    return (spv::isDotProduct(I.Opcode) ? "KHR" : "") +
           resultSuffix(T, IsUnsigned);
  }
  // These are calls only where a type is opaque.
  if ((I.Opcode >= Op::ConvertFToU && I.Opcode <= Op::SatConvertUToS) ||
      I.Opcode == Op::Bitcast)
    return resultSuffix(T) + conversionSuffix(FR.R, I.Result);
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
static unsigned manglingOf(const ModuleReader &R, const spv::Instruction &I,
                           size_t Index, spv::OperandKind Kind) {
  if (const auto *Row = findRow(Manglings, &ManglingRow::Opcode, I.Opcode)) {
    // A dot product that OpenCL C lacks is declared with signed types.
    if (Index >= Row->Operands.size() || Row->Operands[Index] == 's' ||
        (spv::isDotProduct(I.Opcode) && !R.isFriendly()))
      return 0;
    return CallBuilder::AsUnsigned |
           (Row->Operands[Index] == 'k' ? CallBuilder::PointsToConst
                                        : CallBuilder::Plain);
  }
  if (isAvcInstruction(I.Opcode) && !isSignedAvcOperand(I.Opcode, Index))
    return CallBuilder::AsUnsigned;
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

/// Consumers declare a function as a pointer to int.
static void addFunction(FunctionReader &FR, CallBuilder &Call, Function *F) {
  if (F)
    Call.add(F, 0,
             TypedPointerType::get(FR.B.getInt32Ty(), F->getAddressSpace()));
}

/// The type of the next operand, if that is held as an image and a sampler.
static std::optional<Op> typeOfPair(FunctionReader &FR, const Operands &Ops,
                                    spv::OperandKind Kind) {
  if (Kind != spv::OperandKind::IdRef ||
      FR.R.Opts.Builtins == Spelling::Friendly)
    return std::nullopt;
  for (Op Type : {Op::TypeSampledImage, Op::TypeVmeImageINTEL})
    if (FR.R.SPV.find(Ops.peekType(), Type))
      return Type;
  return std::nullopt;
}

Value *spirv::readFriendly(FunctionReader &FR, Operands &Ops) {
  const spv::Instruction &I = Ops.instruction();
  // The weak form means the same, and libraries have dropped it.
  Op Named = I.Opcode == Op::AtomicCompareExchangeWeak
                 ? Op::AtomicCompareExchange
                 : I.Opcode;
  CallBuilder Call(FR, "__spirv_" + spv::nameOf(Named) + suffixOf(FR, Ops));
  Call.convergent(isConvergent(I.Opcode));
  walkOperands(
      FR.R.SPV, I, [&](spv::OperandKind Kind, ArrayRef<spv::Word> Operand) {
        size_t Index = Operand.data() - I.Data;
        unsigned Flags = manglingOf(FR.R, I, Index, Kind);
        if (I.Opcode == Op::TaskSequenceCreateINTEL && Index == 0)
          addFunction(FR, Call, Ops.function());
        else if (Type *Typed = Index ? nullptr : untypedMatrixAddress(FR, Ops))
          Call.add(Ops.value(), 0, Typed);
        else if (std::optional<Op> Type = typeOfPair(FR, Ops, Kind))
          Call.add(joinSampled(FR, Ops, *Type));
        else if (spv::categoryOf(Kind) == spv::Category::Id)
          Call.add(Ops, Flags);
        else if (Operand.size() == 1 && Kind != spv::OperandKind::LiteralString)
          Call.add(FR.B.getInt32(Ops.word()), Flags);
        else
          FR.Diags.unsupported("the instruction is not supported");
      });

  // A relational function returns a vector of bool as a vector of char.
  Type *T = Ops.resultType();
  if (!T->isVectorTy() ||
      spv::infoOf(I.Opcode).Class != spv::OpClass::RelationalAndLogical)
    return Call.emit(T);
  Value *Result = Call.emit(T->getWithNewType(FR.B.getInt8Ty()));
  return Result ? FR.B.CreateIsNotNull(Result) : nullptr;
}
