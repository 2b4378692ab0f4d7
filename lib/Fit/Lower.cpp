//===- Lower.cpp - Fits a module by changing little of it -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fit/Lower.h"

#include "Fit/Editor.h"
#include "Fit/Prune.h"
#include "Fit/Survey.h"
#include "Reader/Fates.h"
#include "libSPIRV/OperandWalker.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Capability;
using spv::Decoration;
using spv::Need;
using spv::Op;
using spv::Section;

namespace {

class HintFilter {
public:
  HintFilter(const spv::Module &SPV, const spv::Policy &Allowed)
      : SPV(SPV), Allowed(Allowed) {}

  void copy(Editor &Out, const spv::Instruction &I);

private:
  bool fits(const spv::Instruction &I);
  void copyDecoration(Editor &Out, const spv::Instruction &I);

  const spv::Module &SPV;
  const spv::Policy &Allowed;
  Diagnostics Ignored{[] { return Location(); }};
  spv::Requirements Needs{Allowed, Ignored};
};

} // namespace

bool HintFilter::fits(const spv::Instruction &I) {
  Needs.restart();
  Needs.add(SPV, I);
  Needs.settle();
  return Needs.shortfall().empty();
}

/// Whether \p I bounds the error of a division or a square root no more tightly
/// than OpenCL does anyway. Clang gives each of them such a bound.
static bool onlyLoosens(const spv::Module &SPV, const spv::Instruction &I) {
  const spv::Instruction *Target = SPV.find(I[0]), *Type = SPV.typeOf(I[0]);
  if (Type && Type->Opcode == Op::TypeVector)
    Type = SPV.find((*Type)[0]);
  if (I.as<Decoration>(1) != Decoration::FPMaxErrorDecorationINTEL || !Type ||
      Type->Opcode != Op::TypeFloat)
    return false;
  // See "Relative Error as ULPs" in the OpenCL SPIR-V Environment
  // specification.
  constexpr float Division = 2.5, SquareRoot = 3;
  auto Bound = bit_cast<float>(I[2]);
  if (Target->Opcode == Op::FDiv)
    return Bound >= Division;
  return Target->Opcode == Op::ExtInst &&
         SPV.setOf((*Target)[0]) == spv::ExtSet::OpenCL &&
         Target->as<spv::OpenCLStd>(1) == spv::OpenCLStd::sqrt &&
         Bound >= SquareRoot;
}

/// As in the writer, the type of the image's channels then decides the sign.
static spv::Words withoutLaterImageOperands(const spv::Instruction &I,
                                            const spv::Policy &Allowed) {
  using spv::ImageOperands;
  spv::Words Operands(I.operands());
  size_t Index = spv::imageMaskIndex(I.Opcode);
  for (ImageOperands Bit :
       {ImageOperands::SignExtend, ImageOperands::ZeroExtend,
        ImageOperands::Nontemporal})
    if (Index < I.Size && !Allowed.allows(Bit))
      Operands[Index] &= ~spv::word(Bit);
  if (Index + 1 == I.Size && !Operands[Index])
    Operands.pop_back();
  return Operands;
}

void HintFilter::copyDecoration(Editor &Out, const spv::Instruction &I) {
  auto Kind = I.as<Decoration>(1);
  const spv::Instruction *Target = SPV.find(I[0]);
  if (Kind == Decoration::FPFastMathMode && Target &&
      !spv::takesFastMath(Target->Opcode, Allowed.maxVersion()) &&
      !Allowed.allows(Capability::FloatControls2))
    return;
  if (fits(I))
    return Out.keep(I);
  // As in the writer, a definition that cannot be merged is an export.
  if (Kind == Decoration::LinkageAttributes)
    Out.keepAs(I, I.Opcode,
               {I.operands().drop_back(), spv::LinkageType::Export});
  else if (fateOf(Kind) != Fate::Hint && !onlyLoosens(SPV, I))
    Out.keep(I);
}

void HintFilter::copy(Editor &Out, const spv::Instruction &I) {
  using spv::LoopControl;
  switch (I.Opcode) {
  case Op::Decorate:
  case Op::DecorateId:
  case Op::DecorateString:
    return copyDecoration(Out, I);
  case Op::AssumeTrueKHR:
  case Op::LoopControlINTEL:
  case Op::ModuleProcessed:
    if (!fits(I))
      return;
    break;
  case Op::ExpectKHR:
    if (!fits(I) && Out.section() == Section::Functions)
      return Out.keepAs(I, Op::CopyObject, I[0]);
    break;
  case Op::ImageRead:
  case Op::ImageSampleExplicitLod:
  case Op::ImageWrite:
    if (!fits(I))
      return Out.keepAs(I, I.Opcode, withoutLaterImageOperands(I, Allowed));
    break;
  case Op::LoopMerge:
    if (!fits(I))
      return Out.keepAs(
          I, I.Opcode,
          {I[0], I[1],
           I[2] & spv::word(LoopControl::Unroll, LoopControl::DontUnroll)});
    break;
  case Op::Function:
    if (!fits(I))
      return Out.keepAs(
          I, I.Opcode,
          {I[0] & ~spv::word(spv::FunctionControl::OptNoneEXT), I[1]});
    break;
  default:
    break;
  }
  Out.keep(I);
}

spv::Module spirv::dropHints(const spv::Module &SPV,
                             const spv::Policy &Allowed) {
  HintFilter Filter(SPV, Allowed);
  return removeUnused(
      Editor::edit(SPV, [&](Editor &Out, auto &I) { Filter.copy(Out, I); }));
}

std::optional<spv::Module> spirv::dropInformation(const spv::Module &SPV,
                                                  const Options &Opts) {
  auto IsLacking = [&](const spv::Instruction &Import) {
    if (StringRef(Import.string(0)).starts_with("NonSemantic."))
      return !Opts.Policy.allows(spv::Version::V1_6) &&
             !Opts.Policy.allows(spv::Extension::SPV_KHR_non_semantic_info);
    return SPV.setOf(Import.Result) == spv::ExtSet::DebugInfo &&
           !Opts.Policy.allows(spv::FeatureSet{spv::Feature::DebugInfo});
  };
  if (none_of(SPV.section(Section::Imports), IsLacking))
    return std::nullopt;
  for (const spv::Instruction &I :
       make_filter_range(SPV.section(Section::Imports), IsLacking))
    Opts.warn("the instructions of " + I.string(0) + " are left out: " +
              (StringRef(I.string(0)).starts_with("NonSemantic.")
                   ? "they need SPV_KHR_non_semantic_info"
                   : "the device lacks cl_khr_spirv_extended_debug_info"));
  return removeSets(SPV, IsLacking);
}

namespace {
/// What the instructions of a module make it declare.
struct Header {
  spv::Version Least;
  SmallVector<Need> Needs;
};
} // namespace

static Header derive(const spv::Module &SPV, const spv::Policy &Allowed,
                     spv::Version Stated) {
  Diagnostics Diags([] { return Location(); });
  spv::Requirements Needs(Allowed, Diags);
  Needs.require(Stated, "");
  for (ArrayRef<spv::Instruction> List : SPV.sections())
    for (const spv::Instruction &I : List)
      addNeeds(Needs, SPV, I);
  if (SPV.section(Section::EntryPoints).empty())
    Needs.require(Capability::Linkage, "");
  Needs.settle();
  consumeError(Diags.take());
  Header Result{Needs.version(), {}};
  for (spv::Word Cap : Needs.capabilities())
    Result.Needs.push_back(static_cast<Capability>(Cap));
  for (spv::Word Ext : Needs.extensions())
    Result.Needs.push_back(static_cast<spv::Extension>(Ext));
  return Result;
}

/// Before SPIR-V 1.4, an interface lists only inputs and outputs.
static spv::Words withOldInterface(const spv::Module &SPV,
                                   const spv::Instruction &I) {
  spv::Words Operands(I.operands().take_front(interfaceStart(I)));
  for (spv::Id Listed : I.from(Operands.size()))
    if (const spv::Instruction *Variable = SPV.find(Listed);
        Variable && spv::isVariable(Variable->Opcode) &&
        is_contained({spv::StorageClass::Input, spv::StorageClass::Output},
                     Variable->as<spv::StorageClass>(0)))
      Operands << Listed;
  return Operands;
}

spv::Module spirv::declareAnew(const spv::Module &Edited,
                               const spv::Module &Original,
                               const spv::Policy &Allowed,
                               const spv::Policy *Consumer) {
  spv::Version Wanted = std::min(Original.SPIRVVersion, Allowed.maxVersion());
  // The version never rises, since the interfaces would have to grow.
  spv::Policy Capped = Allowed;
  Capped.setMaxVersion(Wanted);
  Header Before =
      derive(Original, declaredPolicy(Original), Original.SPIRVVersion);
  Header After = derive(Edited, Capped, Wanted);
  // Only the rules of kernels are known well enough to take anything away.
  bool IsKernel = !Original.declares(Allowed.api().Foreign) &&
                  Original.declares(Allowed.api().Base);
  spv::Version Version = IsKernel ? std::min(After.Least, Original.SPIRVVersion)
                                  : Original.SPIRVVersion;
  SmallVector<Need> Declared = declaredNeeds(Original);
  auto Stays = [&](Need N) {
    return !IsKernel || is_contained(After.Needs, N) ||
           (!is_contained(Before.Needs, N) && N.isMetBy(Allowed) &&
            (!Consumer || N.isMetBy(*Consumer)));
  };

  spv::Module Result =
      Editor::edit(Edited, [&](Editor &Out, const spv::Instruction &I) {
        if (I.Opcode == Op::Capability && !Stays(I.as<Capability>(0)))
          return;
        if (I.Opcode == Op::Extension)
          if (auto Ext = spv::findExtension(I.string(0)); Ext && !Stays(*Ext))
            return;
        if (I.Opcode == Op::EntryPoint && Version < spv::Version::V1_4 &&
            Original.SPIRVVersion >= spv::Version::V1_4)
          return Out.keepAs(I, I.Opcode, withOldInterface(Edited, I));
        Out.keep(I);
        // The new declarations are added once, at the one memory model.
        if (I.Opcode != Op::MemoryModel || !IsKernel)
          return;
        for (Need N : After.Needs) {
          if (is_contained(Declared, N))
            continue;
          if (N.Kind == Need::OfCapability)
            Out.add(Section::Capabilities, Op::Capability, 0, N.Number);
          else
            Out.add(Section::Extensions, Op::Extension, 0,
                    StringRef(Allowed.nameToDeclare(N.as<spv::Extension>())));
        }
      });
  Result.SPIRVVersion = Version;
  return Result;
}
