//===- FunctionVariants.cpp - Choose among variants -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With SPV_INTEL_function_variants one module holds code for several devices,
// each part under a Boolean specialisation constant. IR has nothing like that,
// so the module is specialised before it is read, by the rules that the
// extension adds to section 2.12 of the specification.
//
//===----------------------------------------------------------------------===//

#include "Reader/Extensions/FunctionVariants.h"
#include "Support/Error.h"
#include "libSPIRV/Decorations.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Capability;
using spv::Id;
using spv::Op;
using spv::Section;
using spv::Word;

bool spirv::hasVariants(const spv::Module &SPV) {
  return SPV.declares(Capability::SpecConditionalINTEL) ||
         SPV.declares(Capability::FunctionVariantsINTEL);
}

namespace {

class Selector {
public:
  Selector(const spv::Module &From, const spv::DecorationIndex &Decorations,
           const Options &Opts)
      : From(From), Decorations(Decorations), Opts(Opts),
        To(2 * (From.section(Section::Globals).size() +
                From.section(Section::Functions).size())),
        Diags([this] { return Current ? Current->location() : Location(); }) {}

  Expected<spv::Module> run();

private:
  bool matchesArchitecture(const spv::Instruction &I);
  std::optional<bool> evaluateOperation(const spv::Instruction &I) const;
  std::optional<bool> evaluate(const spv::Instruction &I);
  bool holds(Id Condition);
  void findRemoved();
  bool isDropped(Section S, const spv::Instruction &I);
  Id chosenOperand(const spv::Instruction &Copy);
  void copy(Section S, spv::Instruction I);

  const spv::Module &From;
  const spv::DecorationIndex &Decorations;
  const Options &Opts;
  spv::Module To;
  const spv::Instruction *Current = nullptr;
  Diagnostics Diags;
  /// The Boolean constants.
  DenseMap<uint64_t, bool> Truths;
  DenseSet<uint64_t> Removed;
  /// The functions of the entry points that stay, and of those that go.
  DenseSet<uint64_t> Kernels, Withdrawn;
};

} // namespace

static bool matches(std::optional<uint32_t> Stated, Word Wanted) {
  return !Stated || *Stated == Wanted;
}

static bool includes(const std::optional<std::vector<uint32_t>> &Stated,
                     ArrayRef<Word> Wanted) {
  return !Stated ||
         all_of(Wanted, [&](Word W) { return is_contained(*Stated, W); });
}

bool Selector::matchesArchitecture(const spv::Instruction &I) {
  const VariantDevice &Device = Opts.Device;
  Word Own = Device.Architecture.value_or(0), Other = I[3];
  const std::pair<Op, bool> Relations[] = {
      {Op::IEqual, Own == Other},      {Op::INotEqual, Own != Other},
      {Op::ULessThan, Own < Other},    {Op::ULessThanEqual, Own <= Other},
      {Op::UGreaterThan, Own > Other}, {Op::UGreaterThanEqual, Own >= Other}};
  for (auto [Relation, Holds] : Relations)
    if (spv::word(Relation) == I[2])
      return matches(Device.Category, I[0]) && matches(Device.Family, I[1]) &&
             (Holds || !Device.Architecture);
  return Diags.invalid("opcode {0} cannot compare architectures", I[2]);
}

std::optional<bool>
Selector::evaluateOperation(const spv::Instruction &I) const {
  SmallVector<bool, 3> In;
  for (Id Operand : I.from(1)) {
    auto It = Truths.find(Operand);
    if (It == Truths.end())
      return std::nullopt;
    In.push_back(It->second);
  }
  auto Is = [&](Op Opcode, size_t Arity) {
    return I[0] == spv::word(Opcode) && In.size() == Arity;
  };
  if (Is(Op::LogicalNot, 1))
    return !In[0];
  if (Is(Op::LogicalAnd, 2))
    return In[0] && In[1];
  if (Is(Op::LogicalOr, 2))
    return In[0] || In[1];
  if (Is(Op::LogicalEqual, 2) || Is(Op::LogicalNotEqual, 2))
    return (In[0] == In[1]) == Is(Op::LogicalEqual, 2);
  if (Is(Op::Select, 3))
    return In[0] ? In[1] : In[2];
  return std::nullopt;
}

std::optional<bool> Selector::evaluate(const spv::Instruction &I) {
  switch (I.Opcode) {
  case Op::ConstantTrue:
  case Op::ConstantFalse:
    return I.Opcode == Op::ConstantTrue;
  case Op::SpecConstantTrue:
  case Op::SpecConstantFalse:
    if (auto SpecId = Decorations.value(I.Result, spv::Decoration::SpecId))
      if (auto It = Opts.SpecConstants.find(*SpecId);
          It != Opts.SpecConstants.end())
        return It->second.Bits != 0;
    return I.Opcode == Op::SpecConstantTrue;
  case Op::SpecConstantTargetINTEL:
    return matches(Opts.Device.Target, I[0]) &&
           includes(Opts.Device.Features, I.from(1));
  case Op::SpecConstantArchitectureINTEL:
    return matchesArchitecture(I);
  case Op::SpecConstantCapabilitiesINTEL:
    return includes(Opts.Device.Capabilities, I.operands());
  case Op::SpecConstantOp:
    return evaluateOperation(I);
  default:
    return std::nullopt;
  }
}

bool Selector::holds(Id Condition) {
  auto It = Truths.find(Condition);
  if (It == Truths.end())
    return Diags.unsupported(
        "the condition %{0} is not made of Boolean constants", Condition);
  return It->second;
}

void Selector::findRemoved() {
  bool InRemovedFunction = false;
  for (Section S : {Section::Imports, Section::Globals, Section::Functions}) {
    for (const spv::Instruction &I : From.section(S)) {
      Current = &I;
      std::optional<Word> Condition =
          Decorations.value(I.Result, spv::Decoration::ConditionalINTEL);
      bool Goes = InRemovedFunction || (Condition && !holds(*Condition));
      if (Goes && I.Result)
        Removed.insert(I.Result);
      if (I.Opcode == Op::Function || I.Opcode == Op::FunctionEnd)
        InRemovedFunction = Goes && I.Opcode == Op::Function;
      // The reader relies on the structure that the parser has checked.
      else if (Goes && !InRemovedFunction &&
               (I.Opcode == Op::Label || I.Opcode == Op::FunctionParameter))
        Diags.invalid("the instruction cannot be conditional");
    }
  }
}

bool Selector::isDropped(Section S, const spv::Instruction &I) {
  switch (I.Opcode) {
  case Op::ConditionalCapabilityINTEL:
  case Op::ConditionalExtensionINTEL:
    return !holds(I[0]);
  case Op::ConditionalEntryPointINTEL:
    if (holds(I[0]))
      return false;
    Withdrawn.insert(I[2]);
    return true;
  case Op::ExecutionMode:
  case Op::ExecutionModeId:
    return Removed.contains(I[0]) ||
           (Withdrawn.contains(I[0]) && !Kernels.contains(I[0]));
  case Op::Decorate:
  case Op::DecorateId:
    return Removed.contains(I[0]) ||
           I[1] == spv::word(spv::Decoration::ConditionalINTEL);
  default:
    return Removed.contains(I.Result) ||
           ((S == Section::Names || S == Section::Annotations) && I.Size &&
            Removed.contains(I[0]));
  }
}

Id Selector::chosenOperand(const spv::Instruction &Copy) {
  SmallVector<Id, 2> Chosen;
  for (size_t I = 0; I + 1 < Copy.Size; I += 2)
    if (holds(Copy[I]))
      Chosen.push_back(Copy[I + 1]);
  if (Chosen.size() != 1)
    return Diags.invalid("{0} variants suit the device, not one; describe it "
                         "with the --fnvar-* options",
                         Chosen.size());
  return Chosen.front();
}

/// Whether \p I only declares that the module has variants.
static bool declaresVariants(const spv::Instruction &I) {
  if (I.Opcode == Op::Extension)
    return spv::findExtension(I.string(0)) ==
           spv::Extension::SPV_INTEL_function_variants;
  return I.Opcode == Op::Capability &&
         (I[0] == spv::word(Capability::SpecConditionalINTEL) ||
          I[0] == spv::word(Capability::FunctionVariantsINTEL));
}

void Selector::copy(Section S, spv::Instruction I) {
  static constexpr std::pair<Op, Op> Unconditional[] = {
      {Op::ConditionalCapabilityINTEL, Op::Capability},
      {Op::ConditionalExtensionINTEL, Op::Extension},
      {Op::ConditionalEntryPointINTEL, Op::EntryPoint}};
  spv::Words Operands(I.operands());
  for (auto [Conditional, Plain] : Unconditional) {
    if (I.Opcode == Conditional) {
      I.Opcode = Plain;
      Operands.erase(Operands.begin());
    }
  }

  auto DropRemoved = [&](size_t First) {
    Operands.erase(
        std::remove_if(Operands.begin() + First, Operands.end(),
                       [&](Id Ref) { return Removed.contains(Ref); }),
        Operands.end());
  };
  if (I.Opcode == Op::EntryPoint) {
    Kernels.insert(Operands[1]);
    DropRemoved(2 + spv::stringSize(ArrayRef<Word>(Operands).drop_front(2)));
  } else if (I.Opcode == Op::GroupDecorate) {
    DropRemoved(1);
  } else if (I.Opcode == Op::ConditionalCopyObjectINTEL) {
    Operands = chosenOperand(I);
    I.Opcode = Op::CopyObject;
  } else if (I.Opcode == Op::SpecConstantTrue ||
             I.Opcode == Op::SpecConstantFalse) {
    I.Opcode = holds(I.Result) ? Op::SpecConstantTrue : Op::SpecConstantFalse;
  } else if (I.Opcode >= Op::SpecConstantTargetINTEL &&
             I.Opcode <= Op::SpecConstantCapabilitiesINTEL) {
    I.Opcode = holds(I.Result) ? Op::ConstantTrue : Op::ConstantFalse;
    Operands.clear();
  }
  I.Data = To.save(Operands).data();
  I.Size = Operands.size();
  if (!declaresVariants(I))
    To.append(S, I);
}

Expected<spv::Module> Selector::run() {
  for (const spv::Instruction &I : From.section(Section::Globals)) {
    Current = &I;
    if (std::optional<bool> Truth = evaluate(I))
      Truths[I.Result] = *Truth;
  }
  findRemoved();

  To.SPIRVVersion = From.SPIRVVersion;
  To.Generator = From.Generator;
  To.Bound = From.Bound;
  bool InRemovedFunction = false;
  for (unsigned Index = 0; Index != spv::NumSections; ++Index) {
    auto S = static_cast<Section>(Index);
    for (const spv::Instruction &I : From.section(S)) {
      Current = &I;
      InRemovedFunction |=
          I.Opcode == Op::Function && Removed.contains(I.Result);
      if (!InRemovedFunction && !isDropped(S, I))
        copy(S, I);
      InRemovedFunction &= I.Opcode != Op::FunctionEnd;
    }
  }
  if (Error E = Diags.take())
    return E;
  return std::move(To);
}

Expected<spv::Module> spirv::selectVariants(const spv::Module &SPV,
                                            const Options &Opts) {
  constexpr auto Ext = spv::Extension::SPV_INTEL_function_variants;
  if (hasVariants(SPV) && !Opts.Policy.allows(Ext))
    return makeError(ErrorKind::RequiresExtension, {},
                     "the module uses {0}; allow it with --spirv-ext=+{0}",
                     spv::nameOf(Ext));
  if (!Opts.SelectVariants)
    return makeError(ErrorKind::Unsupported, {},
                     "the module has function variants; choose among them with "
                     "--fnvar-spec-enable");
  Expected<spv::DecorationIndex> Decorations = spv::DecorationIndex::build(SPV);
  if (!Decorations)
    return Decorations.takeError();
  return Selector(SPV, *Decorations, Opts).run();
}
