//===- ExtensionRules.cpp - What extensions ask for in prose --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The capabilities that depend on the types of an instruction's operands, which
// the grammar cannot express.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Requirements.h"

namespace llvm::spirv::spv {

namespace {

/// A scalar type, and what its uses need. Kernel stands for nothing more.
struct ScalarRule {
  Op Opcode;
  Word Width;
  std::optional<FPEncoding> Encoding;
  Capability InMatrix;
  /// Atomic loads, stores and exchanges; additions; and the rest.
  Capability Access = Capability::Kernel, Add = Access, Other = Add;
};

} // namespace

using Cap = Capability;

// clang-format off
static constexpr ScalarRule ScalarRules[] = {
  {Op::TypeInt, 4, std::nullopt, Cap::Int4CooperativeMatrixINTEL},
  {Op::TypeInt, 16, std::nullopt, Cap::Kernel, Cap::AtomicInt16CompareExchangeINTEL, Cap::Int16AtomicsINTEL},
  {Op::TypeInt, 64, std::nullopt, Cap::Kernel, Cap::Int64Atomics},
  {Op::TypeFloat, 4, FPEncoding::Float4E2M1INTEL, Cap::Float4E2M1CooperativeMatrixINTEL},
  {Op::TypeFloat, 4, FPEncoding::Float4E2M1EXT, Cap::Float4E2M1CooperativeMatrixINTEL},
  {Op::TypeFloat, 8, FPEncoding::Float8E4M3EXT, Cap::Float8CooperativeMatrixEXT},
  {Op::TypeFloat, 8, FPEncoding::Float8E5M2EXT, Cap::Float8CooperativeMatrixEXT},
  {Op::TypeFloat, 16, FPEncoding::BFloat16KHR, Cap::BFloat16CooperativeMatrixKHR, Cap::AtomicBFloat16LoadStoreINTEL, Cap::AtomicBFloat16AddINTEL, Cap::AtomicBFloat16MinMaxINTEL},
  {Op::TypeFloat, 16, std::nullopt, Cap::Float16, Cap::Kernel, Cap::AtomicFloat16AddEXT, Cap::AtomicFloat16MinMaxEXT},
  {Op::TypeFloat, 32, std::nullopt, Cap::Kernel, Cap::Kernel, Cap::AtomicFloat32AddEXT, Cap::AtomicFloat32MinMaxEXT},
  {Op::TypeFloat, 64, std::nullopt, Cap::Kernel, Cap::Kernel, Cap::AtomicFloat64AddEXT, Cap::AtomicFloat64MinMaxEXT},
};
// clang-format on

static const ScalarRule *ruleFor(const Instruction *Type) {
  std::optional<FPEncoding> Encoding;
  if (Type && Type->Opcode == Op::TypeFloat && Type->Size > 1)
    Encoding = Type->as<FPEncoding>(1);
  for (const ScalarRule &Rule : ScalarRules)
    if (Type && Type->Opcode == Rule.Opcode && (*Type)[0] == Rule.Width &&
        Encoding == Rule.Encoding)
      return &Rule;
  return nullptr;
}

/// Whether \p Type is bfloat16, or a vector of it.
static bool isBFloat(const Module &M, const Instruction *Type) {
  if (Type && Type->Opcode == Op::TypeVector)
    Type = M.find((*Type)[0]);
  const ScalarRule *Rule = ruleFor(Type);
  return Rule && Rule->Encoding == FPEncoding::BFloat16KHR;
}

static std::optional<Word> constantValue(const Module &M, Id Value) {
  if (const Instruction *Constant = M.find(Value, Op::Constant))
    return (*Constant)[0];
  return M.find(Value, Op::ConstantNull) ? std::optional<Word>(0)
                                         : std::nullopt;
}

void Requirements::addAtomicRules(const Module &M, const Instruction &I) {
  const ScalarRule *Rule =
      ruleFor(I.Opcode == Op::AtomicStore ? M.typeOf(I[3]) : M.find(I.Type));
  if (!Rule)
    return;
  Capability Needed = Rule->Other;
  if (I.Opcode >= Op::AtomicLoad && I.Opcode <= Op::AtomicCompareExchangeWeak)
    Needed = Rule->Access;
  else if (I.Opcode == Op::AtomicFAddEXT)
    Needed = Rule->Add;
  require(Needed,
          "Op" + nameOf(I.Opcode) + " on " + Twine(Rule->Width) + " bits");
}

void Requirements::addDotProductRules(const Module &M, const Instruction &I) {
  const Instruction *Type = M.typeOf(I[0]);
  Capability Needed = Cap::DotProductInput4x8BitPacked;
  if (Type && Type->Opcode == Op::TypeVector) {
    const Instruction *Element = M.find((*Type)[0], Op::TypeInt);
    Needed = Element && (*Element)[0] == 8 && (*Type)[1] == 4
                 ? Cap::DotProductInput4x8Bit
                 : Cap::DotProductInputAll;
  }
  require(Needed, "an integer dot product");
}

void Requirements::addMatrixTypeRules(const Module &M, const Instruction &I) {
  auto Check = [&](size_t Index, OperandKind Kind) {
    std::optional<Word> Value = constantValue(M, I[Index]);
    if (Value && !enumerants(Kind).find(*Value))
      Diags.invalid("a cooperative matrix has {0} for its {1}", *Value,
                    nameOf(Kind));
  };
  Check(1, OperandKind::Scope);
  Check(4, OperandKind::CooperativeMatrixUse);

  const Instruction *Component = M.find(I[0]);
  if (Component && Component->Opcode != Op::TypeInt &&
      Component->Opcode != Op::TypeFloat)
    Diags.invalid("the components of a cooperative matrix are not numbers");
  // A 4-bit integer may come from another extension, with no such capability.
  const ScalarRule *Rule = ruleFor(Component);
  if (Rule && (Rule->InMatrix != Cap::Int4CooperativeMatrixINTEL ||
               Enabled.contains(word(Cap::Int4TypeINTEL))))
    require(Rule->InMatrix,
            "a matrix of " + Twine(Rule->Width) + "-bit components");
}

void Requirements::addBFloatRules(const Module &M, const Instruction &I) {
  OpClass Class = infoOf(I.Opcode).Class;
  bool Computes = Class == OpClass::Arithmetic || I.Opcode == Op::ExtInst;
  bool Tests = Class == OpClass::RelationalAndLogical && I.Opcode != Op::Select;
  if (!(Computes && isBFloat(M, M.find(I.Type))) &&
      !(Tests && isBFloat(M, M.typeOf(I[0]))))
    return;
  if (I.Opcode == Op::Dot)
    require(Cap::BFloat16DotProductKHR, "a dot product of bfloat16");
  else
    require(Cap::BFloat16ArithmeticINTEL, "arithmetic on bfloat16");
}

/// Only conversions have a rounding mode in the core.
void Requirements::addRoundingRules(const Module &M, Id Target) {
  const Instruction *Rounded = M.find(Target);
  if (Rounded && (Rounded->Opcode == Op::FDiv ||
                  (Rounded->Opcode == Op::ExtInst &&
                   M.setOf((*Rounded)[0]) == ExtSet::OpenCL &&
                   Rounded->as<OpenCLStd>(1) == OpenCLStd::sqrt)))
    require(Cap::RoundedDivideSqrtINTEL,
            "a rounding mode on a division or a square root");
}

void Requirements::addExtensionRules(const Module &M, const Instruction &I) {
  if (HasBFloat)
    addBFloatRules(M, I);

  auto IsOnMatrix = [&] {
    return M.find(I.Type, Op::TypeCooperativeMatrixKHR) != nullptr;
  };
  switch (I.Opcode) {
  case Op::TypeFloat:
    HasBFloat |= isBFloat(M, &I);
    break;
  case Op::TypeCooperativeMatrixKHR:
    addMatrixTypeRules(M, I);
    break;
  case Op::ConvertFToBF16INTEL:
  case Op::ConvertBF16ToFINTEL:
    if (IsOnMatrix())
      require(Cap::CooperativeMatrixBFloat16ComponentTypeINTEL,
              "a bfloat16 conversion of a matrix");
    break;
  case Op::RoundFToTF32INTEL:
    if (IsOnMatrix())
      require(Cap::CooperativeMatrixTF32ComponentTypeINTEL,
              "rounding a matrix to TF32");
    break;
  case Op::ControlBarrier:
    // The core has such barriers too, but consumers want to be told.
    if (Allowed.allows(Cap::DeviceBarrierINTEL) &&
        constantValue(M, I[0]).value_or(word(Scope::Device)) ==
            word(Scope::Device))
      require(Cap::DeviceBarrierINTEL, "a barrier across the device");
    break;
  case Op::Decorate:
    if (I.as<Decoration>(1) == Decoration::FPRoundingMode)
      addRoundingRules(M, I[0]);
    // More consumers take this than SPV_KHR_float_controls2, which would do
    // too.
    if (I.as<Decoration>(1) == Decoration::FPFastMathMode &&
        Allowed.allows(Cap::FPFastMathModeINTEL) &&
        (I[2] &
         word(FPFastMathMode::AllowContract, FPFastMathMode::AllowReassoc)))
      require(Cap::FPFastMathModeINTEL, "FPFastMathMode");
    break;
  default:
    // The grammar lists the capabilities of these as if one were enough.
    if (I.Opcode > Op::VmeImageINTEL &&
        I.Opcode <= Op::SubgroupAvcSicGetInterRawSadsINTEL)
      for (Capability Needed : infoOf(I.Opcode).availability().capabilities())
        require(Needed, "Op" + nameOf(I.Opcode));
  }
}

} // namespace llvm::spirv::spv
