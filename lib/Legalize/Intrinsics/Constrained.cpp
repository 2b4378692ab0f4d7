//===- Constrained.cpp - Explicit rounding modes --------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A device has no floating-point environment. Its exceptions cannot be seen,
// and its dynamic rounding mode is always to nearest, so most constrained
// operations are plain ones. One that names another mode rounds that way.
//
//===----------------------------------------------------------------------===//

#include "Legalize/Intrinsics/Rules.h"
#include "Legalize/Intrinsics/SoftFloat.h"
#include "Mapping/Metadata.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {

/// The unconstrained form of an operation: an opcode, or a call.
struct PlainForm {
  Intrinsic::ID Constrained;
  unsigned Opcode;
  Intrinsic::ID Callee;
};

constexpr PlainForm PlainForms[] = {
#define INSTRUCTION(Name, Operands, Rounds, ID)                                \
  {Intrinsic::ID, Instruction::Name, Intrinsic::not_intrinsic},
#define FUNCTION(Name, Operands, Rounds, ID)                                   \
  {Intrinsic::ID, Instruction::Call, Intrinsic::Name},
#include "llvm/IR/ConstrainedOps.def"
};

struct ModeRow {
  RoundingMode Mode;
  /// The intrinsic that rounds to a whole number in this mode.
  Intrinsic::ID ToWhole;
  /// The suffix of a conversion; empty if SPIR-V lacks the mode.
  StringLiteral Suffix;
  spv::FPRoundingMode Decoration = spv::FPRoundingMode::RTE;
};

constexpr ModeRow Modes[] = {
    {RoundingMode::NearestTiesToEven, Intrinsic::rint, "_rte"},
    {RoundingMode::TowardZero, Intrinsic::trunc, "_rtz",
     spv::FPRoundingMode::RTZ},
    {RoundingMode::TowardPositive, Intrinsic::ceil, "_rtp",
     spv::FPRoundingMode::RTP},
    {RoundingMode::TowardNegative, Intrinsic::floor, "_rtn",
     spv::FPRoundingMode::RTN},
    {RoundingMode::NearestTiesToAway, Intrinsic::round, ""},
};

} // namespace

/// Null for the dynamic mode.
static const ModeRow *findMode(std::optional<RoundingMode> Mode) {
  return findRow(Modes, &ModeRow::Mode, Mode);
}

static bool isDefault(const ModeRow *Mode) {
  return !Mode || Mode->Mode == RoundingMode::NearestTiesToEven;
}

static Value *convert(Expansion &X, Instruction::CastOps Opcode,
                      const ModeRow *Mode) {
  Value *V = X.arg(0);
  // Few OpenCL libraries have the conversions to 16-bit floats.
  bool HasInstruction = Mode && !Mode->Suffix.empty() &&
                        hasStandardLength(X.type()) &&
                        isStandardWidth(widthOf(V)) && widthOf(&X.Call) >= 32;
  if (HasInstruction)
    return callConversion(X, Opcode, V, X.type(), Mode->Suffix);
  if (isDefault(Mode))
    return X.B.CreateCast(Opcode, V, X.type());
  SoftFloat Soft(X, X.type(), Mode->Mode);
  if (Opcode == Instruction::FPTrunc)
    return Soft.truncate(V);
  return Soft.fromInteger(V, Opcode == Instruction::SIToFP);
}

static Value *roundedCall(Expansion &X, Intrinsic::ID ID, const ModeRow &Mode) {
  if (ID == Intrinsic::lrint || ID == Intrinsic::llrint)
    return toInteger(X, Mode.ToWhole);
  SoftFloat Soft(X, X.type(), Mode.Mode);
  switch (ID) {
  case Intrinsic::rint:
  case Intrinsic::nearbyint:
    return X.call(Mode.ToWhole, {X.arg(0)});
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
    return Soft.multiplyAdd(X.arg(0), X.arg(1), X.arg(2));
  case Intrinsic::sqrt:
    return Soft.squareRoot(X.arg(0));
  case Intrinsic::ldexp:
    if (!X.checkSameShape(X.arg(1)->getType(), X.type()))
      return nullptr;
    return Soft.scale(X.arg(0), X.arg(1));
  default:
    return X.Diag.unsupported(
        "devices compute '{0}' only when rounding to nearest",
        Intrinsic::getBaseName(ID));
  }
}

static Value *roundedArithmetic(Expansion &X, unsigned Opcode,
                                RoundingMode Mode) {
  SoftFloat Soft(X, X.type(), Mode);
  switch (Opcode) {
  case Instruction::FAdd:
    return Soft.add(X.arg(0), X.arg(1));
  case Instruction::FSub:
    return Soft.add(X.arg(0), X.B.CreateFNeg(X.arg(1)));
  case Instruction::FMul:
    return Soft.multiply(X.arg(0), X.arg(1));
  case Instruction::FDiv:
    return Soft.divide(X.arg(0), X.arg(1));
  default:
    // A remainder is exact.
    return X.B.CreateFRem(X.arg(0), X.arg(1));
  }
}

/// Null unless SPV_INTEL_rounded_divide_sqrt has an instruction for the call.
static Value *roundedByDevice(Expansion &X, const PlainForm &Plain,
                              const ModeRow &Mode) {
  if ((Plain.Opcode != Instruction::FDiv && Plain.Callee != Intrinsic::sqrt) ||
      !X.Opts.Policy.allows(spv::Capability::RoundedDivideSqrtINTEL) ||
      Mode.Suffix.empty() || !hasStandardLength(X.type()) ||
      X.type()->getScalarType()->isBFloatTy())
    return nullptr;
  // The builder would fold constants, and round them to nearest.
  auto *Result =
      Plain.Opcode == Instruction::FDiv
          ? X.B.Insert(BinaryOperator::CreateFDiv(X.arg(0), X.arg(1)))
          : cast<Instruction>(X.call(Intrinsic::sqrt, {X.arg(0)}));
  LLVMContext &Context = X.Call.getContext();
  Metadata *Rounding =
      numberList(Context, {spv::word(spv::Decoration::FPRoundingMode),
                           spv::word(Mode.Decoration)});
  Result->setMetadata(DecorationsMetadata, MDNode::get(Context, Rounding));
  return Result;
}

static Value *constrained(Expansion &X) {
  auto &Call = cast<ConstrainedFPIntrinsic>(X.Call);
  const PlainForm &Plain =
      *findRow(PlainForms, &PlainForm::Constrained, Call.getIntrinsicID());
  const ModeRow *Mode = findMode(Call.getRoundingMode());
  if (Instruction::isCast(Plain.Opcode))
    return convert(X, static_cast<Instruction::CastOps>(Plain.Opcode), Mode);
  if (Value *Result = Mode ? roundedByDevice(X, Plain, *Mode) : nullptr)
    return Result;
  if (!isDefault(Mode))
    return Plain.Opcode == Instruction::Call
               ? roundedCall(X, Plain.Callee, *Mode)
               : roundedArithmetic(X, Plain.Opcode, Mode->Mode);

  X.keepFastMathFlags();
  SmallVector<Value *> Operands(
      Call.arg_begin(), Call.arg_begin() + Call.getNonMetadataArgCount());
  if (auto *Compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&Call))
    return X.B.CreateFCmp(Compare->getPredicate(), Operands[0], Operands[1]);
  if (Plain.Opcode == Instruction::Call)
    return X.B.CreateIntrinsic(X.type(), Plain.Callee, Operands);
  return X.B.CreateNAryOp(Plain.Opcode, Operands, "",
                          Call.getMetadata(LLVMContext::MD_fpmath));
}

static Value *truncateRounding(Expansion &X) {
  auto *Name = cast<MDString>(cast<MetadataAsValue>(X.arg(1))->getMetadata());
  if (!CastInst::castIsValid(Instruction::FPTrunc, X.arg(0), X.type()))
    return X.Diag.invalid("the result must be a narrower form of the operand");
  return convert(X, Instruction::FPTrunc,
                 findMode(convertStrToRoundingMode(Name->getString())));
}

constexpr IntrinsicRule Rules[] = {
    {"experimental.constrained.", constrained},
    {"fptrunc.round", truncateRounding},
};

ArrayRef<IntrinsicRule> spirv::constrainedRules() { return Rules; }
