//===- ModuleRules.cpp - Rules for the whole module -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These rest on section 2.16.1 of the SPIR-V specification, "Universal
// Validation Rules", unless they name another source.
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/ModuleRules.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace llvm::spirv::spv::verify {

using Mode = ExecutionMode;

static std::optional<LinkageType> linkageOf(const Findings &Found, Id Symbol) {
  ArrayRef<Word> What =
      Found.Decorations.find(Symbol, Decoration::LinkageAttributes);
  if (What.empty())
    return std::nullopt;
  return static_cast<LinkageType>(What.back());
}

static Fault checkSymbols(const Findings &Found) {
  if (Found.Functions.isInFunction())
    return "the last function has no end";
  for (auto [Ref, HasBody] : Found.Functions.functions())
    if (HasBody == (linkageOf(Found, Ref) == LinkageType::Import))
      return "a function must have a body or be imported, and not both";
  for (const Instruction &I : Found.Known.M.section(Section::Globals)) {
    if (!isVariable(I.Opcode))
      continue;
    if (I.Size > (I.Opcode == Op::Variable ? 1 : 2) &&
        linkageOf(Found, I.Result) == LinkageType::Import)
      return "an imported variable cannot have an initialiser";
  }
  return nullptr;
}

/// Pairs of decorations that contradict each other; see "Decoration".
static Fault checkDecorations(const Findings &Found) {
  for (const Instruction &I : Found.Known.M.section(Section::Annotations))
    if (I.as<Decoration>(1) == Decoration::Aliased &&
        !Found.Decorations.find(I[0], Decoration::Restrict).empty())
      return "an object cannot be both Restrict and Aliased";
  return nullptr;
}

/// See also OpEntryPoint in "Mode-Setting Instructions".
static Fault checkEntryPoints(const Findings &Found) {
  const Module &M = Found.Known.M;
  StringSet<> Names;
  for (const Instruction &I : M.section(Section::EntryPoints)) {
    if (Found.IsCalled.lookup(I[1]) || linkageOf(Found, I[1]))
      return "an entry point can be neither called nor linked";
    if (!Void.holds(Found.Known.type(M.find(I[1])->Type)))
      return "an entry point cannot return a value";
    if (!Names.insert(char(I[0]) + I.string(2)).second)
      return "two entry points have the same name";
    for (Id Variable : I.from(2 + stringSize(I.from(2)))) {
      const TypeInfo &T = Found.Known.typeOf(Variable);
      if (Found.Known.roleOf(Variable) != Role::GlobalVariable ||
          (M.SPIRVVersion < Version::V1_4 &&
           !T.pointsInto(StorageClass::Input) &&
           !T.pointsInto(StorageClass::Output)))
        return "an interface lists global variables, and before SPIR-V 1.4 "
               "only inputs and outputs";
    }
  }
  return nullptr;
}

/// What only later versions forbid.
static Fault checkVersion(const Findings &Found) {
  const Module &M = Found.Known.M;
  if (M.SPIRVVersion < Version::V1_6)
    return nullptr;
  // See OpBranchConditional and OpTypeSampledImage.
  if (Found.Functions.hasIdleBranch())
    return "in SPIR-V 1.6, a conditional branch needs two different targets";
  for (const Instruction &I : M.section(Section::Globals))
    if (I.Opcode == Op::TypeSampledImage &&
        Found.Known.type(I[0]).Operands[1] == word(Dim::Buffer))
      return "in SPIR-V 1.6, a buffer image cannot be sampled";
  return nullptr;
}

/// See "Capability".
static Fault checkMemoryModel(const Findings &Found) {
  const Module &M = Found.Known.M;
  return unless(Found.Known.HasVulkanModel ||
                    !M.declares(Capability::VulkanMemoryModel),
                "it uses Vulkan's memory model, but declares another");
}

namespace {
/// An entry point has at most one mode of a family, or one for each width.
struct ModeRow {
  Mode Kind, Family;
  bool IsPerWidth = false;
};
} // namespace

/// Any other mode is a family of its own.
static constexpr ModeRow ModeFamilies[] = {
    {Mode::LocalSizeId, Mode::LocalSize},
    {Mode::LocalSizeHint, Mode::LocalSize},
    {Mode::LocalSizeHintId, Mode::LocalSize},
    {Mode::SubgroupsPerWorkgroupId, Mode::SubgroupsPerWorkgroup},
    {Mode::DenormPreserve, Mode::DenormPreserve, true},
    {Mode::DenormFlushToZero, Mode::DenormPreserve, true},
    {Mode::SignedZeroInfNanPreserve, Mode::SignedZeroInfNanPreserve, true},
    {Mode::RoundingModeRTE, Mode::RoundingModeRTE, true},
    {Mode::RoundingModeRTZ, Mode::RoundingModeRTE, true},
    // SPV_INTEL_float_controls2
    {Mode::RoundingModeRTPINTEL, Mode::RoundingModeRTE, true},
    {Mode::RoundingModeRTNINTEL, Mode::RoundingModeRTE, true},
    {Mode::FloatingPointModeALTINTEL, Mode::FloatingPointModeALTINTEL, true},
    {Mode::FloatingPointModeIEEEINTEL, Mode::FloatingPointModeALTINTEL, true},
    // SPV_INTEL_maximum_registers
    {Mode::MaximumRegistersIdINTEL, Mode::MaximumRegistersINTEL},
    {Mode::NamedMaximumRegistersINTEL, Mode::MaximumRegistersINTEL},
    // SPV_KHR_float_controls2, where a type stands for the width.
    {Mode::FPFastMathDefault, Mode::FPFastMathDefault, true},
};

static bool hasEmptyWorkgroup(const Facts &Known, const Instruction &I) {
  if (I.as<Mode>(1) == Mode::LocalSize)
    return is_contained(I.from(2), 0U);
  return I.as<Mode>(1) == Mode::LocalSizeId &&
         any_of(I.from(2), [&](Id Ref) { return Known.numberOf(Ref) == 0U; });
}

/// See VecTypeHint in "Execution Mode": a kind of number, and above that a
/// number of components.
static bool isTypeHint(Word Hint) {
  constexpr Word Double = 6;
  return (Hint & 0xFFFF) <= Double &&
         is_contained({0U, 1U, 2U, 3U, 4U, 8U, 16U}, Hint >> 16);
}

static std::string checkModes(const Findings &Found) {
  const Module &M = Found.Known.M;
  DenseSet<Id> Entries, WithDefaults, WithPoison;
  for (const Instruction &I : M.section(Section::EntryPoints))
    Entries.insert(I[1]);
  for (const Instruction &I : M.section(Section::ExecutionModes)) {
    if (I.as<Mode>(1) == Mode::FPFastMathDefault)
      WithDefaults.insert(I[0]);
    if (I.as<Mode>(1) == Mode::ArithmeticPoisonKHR)
      WithPoison.insert(I[0]);
  }
  // See SPV_KHR_poison_freeze.
  if (M.declares(Capability::PoisonFreezeKHR) && WithPoison != Entries)
    return "with PoisonFreezeKHR, every kernel needs ArithmeticPoisonKHR";

  DenseMap<std::tuple<Id, Word, Word>, Mode> Stated;
  for (const Instruction &I : M.section(Section::ExecutionModes)) {
    auto Kind = I.as<Mode>(1);
    if (!Entries.contains(I[0]))
      return "a function that is no entry point has " + nameOf(Kind);
    if (hasEmptyWorkgroup(Found.Known, I))
      return nameOf(Kind) + " has a size of zero";
    if (Kind == Mode::VecTypeHint && !isTypeHint(I[2]))
      return "VecTypeHint names no type of OpenCL C";
    // See SPV_KHR_float_controls2.
    if (WithDefaults.contains(I[0]) && (Kind == Mode::ContractionOff ||
                                        Kind == Mode::SignedZeroInfNanPreserve))
      return "a kernel has both FPFastMathDefault and " + nameOf(Kind);

    ModeRow Row = {Kind, Kind};
    for (const ModeRow &Listed : ModeFamilies)
      if (Listed.Kind == Kind)
        Row = Listed;
    auto [It, IsNew] = Stated.try_emplace(
        {I[0], word(Row.Family), Row.IsPerWidth ? I[2] : 0}, Kind);
    if (!IsNew && It->second == Kind)
      return "a kernel has two values for " + nameOf(Kind);
    if (!IsNew)
      return "a kernel has both " + nameOf(It->second) + " and " + nameOf(Kind);
  }
  return "";
}

std::string checkModule(const Findings &Found) {
  std::string Wrong;
  for (auto *Check : {checkSymbols, checkDecorations, checkEntryPoints,
                      checkVersion, checkMemoryModel})
    if (Fault Text = Wrong.empty() ? Check(Found) : nullptr)
      Wrong = Text;
  if (Wrong.empty())
    Wrong = checkModes(Found);
  return Wrong.empty() ? Wrong : "the module is not valid: " + Wrong;
}

} // namespace llvm::spirv::spv::verify
