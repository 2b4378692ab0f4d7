//===- Builtin.cpp - Recognise a builtin by its name ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/Builtin.h"

#include "Builtins/ArbitraryPrecision.h"
#include "Builtins/Families/Atomics.h"
#include "Builtins/Families/Barriers.h"
#include "Builtins/Families/Enqueue.h"
#include "Builtins/Families/Images.h"
#include "Builtins/Families/WorkItems.h"
#include "Builtins/MotionEstimation.h"
#include "Builtins/NarrowConversions.h"
#include "Mapping/OpaqueTypes.h"
#include "Support/Table.h"

#include "llvm/IR/Function.h"

using namespace llvm;
using namespace llvm::spirv;

namespace {
struct FamilyRow {
  StringLiteral Name;
  Builtin::Family Kind;
};
} // namespace

/// The families that have no table of their own.
static constexpr FamilyRow NamedFamilies[] = {
    {"any", Builtin::AnyOrAll},
    {"all", Builtin::AnyOrAll},
    {"get_fence", Builtin::GetFence},
    {"get_image_width", Builtin::ImageSize},
    {"get_image_height", Builtin::ImageSize},
    {"get_image_depth", Builtin::ImageSize},
    {"get_image_dim", Builtin::ImageSize},
    {"get_image_array_size", Builtin::ImageSize},
    {"ndrange_1D", Builtin::NDRange},
    {"ndrange_2D", Builtin::NDRange},
    {"ndrange_3D", Builtin::NDRange},
    {"read_imagef", Builtin::ReadImage},
    {"read_imageh", Builtin::ReadImage},
    {"read_imagei", Builtin::ReadImage},
    {"read_imageui", Builtin::ReadImage},
    {"write_imagef", Builtin::WriteImage},
    {"write_imageh", Builtin::WriteImage},
    {"write_imagei", Builtin::WriteImage},
    {"write_imageui", Builtin::WriteImage},
};

spv::Op Builtin::opcode() const {
  if (Kind == Friendly)
    return number<spv::Op>();
  if (Kind == Direct)
    return directBuiltins()[Number].Opcode;
  return Kind == Sampler ? spv::Op::ConstantSampler : spv::Op::Nop;
}

bool spirv::isCallable(spv::Op Opcode) {
  using spv::Capability;
  using spv::Op;
  using spv::OpClass;
  if (Opcode == Op::UntypedPrefetchKHR ||
      Opcode == Op::UntypedGroupAsyncCopyKHR)
    return true;
  auto HasOwnForm = [](Capability Cap) {
    return is_contained(
        {Capability::AsmINTEL, Capability::FunctionPointersINTEL,
         Capability::LongCompositesINTEL, Capability::MaskedGatherScatterINTEL,
         Capability::SpecConditionalINTEL,
         Capability::UnstructuredLoopControlsINTEL,
         Capability::UntypedPointersKHR, Capability::VariableLengthArrayINTEL},
        Cap);
  };
  const spv::Entry &Info = spv::infoOf(Opcode);
  return Info.HasType == Info.HasResult && Opcode != Op::Variable &&
         !spv::isTerminator(Opcode) &&
         !is_contained({OpClass::Annotation, OpClass::ConstantCreation,
                        OpClass::ControlFlow, OpClass::Debug,
                        OpClass::Extension, OpClass::Function,
                        OpClass::ModeSetting, OpClass::TypeDeclaration},
                       Info.Class) &&
         none_of(Info.availability().capabilities(), HasOwnForm);
}

template <typename T>
static bool become(Builtin &B, Builtin::Family Kind, T Number) {
  B.Kind = Kind;
  B.Number = static_cast<spv::Word>(Number);
  return true;
}

/// Looks for \p B's name in a family's table.
template <typename Row, size_t N>
static bool findIn(const Row (&Table)[N], Builtin &B, Builtin::Family Kind) {
  const Row *Found = findRow(Table, &Row::Name, B.Name);
  return Found && become(B, Kind, Found - Table);
}

/// Removes "_sat" and a rounding mode from the end of \p Name.
static void consumeConversionSuffixes(StringRef &Name, Builtin &B) {
  B.Rounding = consumeRoundingSuffix(Name);
  B.Saturated = Name.consume_back("_sat");
}

std::optional<spv::BuiltIn> spirv::builtinVariableNamed(StringRef Name) {
  if (!Name.consume_front("__spirv_BuiltIn"))
    return std::nullopt;
  // Linking renames a variable that is declared with two types.
  const spv::Entry *Info =
      spv::enumerants(spv::OperandKind::BuiltIn).find(Name.split('.').first);
  if (!Info)
    return std::nullopt;
  return static_cast<spv::BuiltIn>(Info->Number);
}

static bool classifyFriendly(Builtin &B) {
  if (std::optional<spv::BuiltIn> Variable = builtinVariableNamed(B.Name))
    return become(B, Builtin::Variable, *Variable);

  StringRef Name = B.Name.split('.').first;
  Name.consume_front("__spirv_");
  consumeConversionSuffixes(Name, B);
  if (auto [Stem, Type] = Name.rsplit("_R"); !Type.empty()) {
    B.Result = ParamType::parse(Type);
    Name = Stem.rtrim('_');
  }

  if (Name.consume_front("ocl_")) {
    const spv::Entry *Info = spv::openCLInstructions().find(Name);
    return Info && become(B, Builtin::ExtInst, Info->Number);
  }
  // Any other suffix, such as "_ToGlobal", only tells overloads apart.
  const spv::Entry *Info = spv::instructions().find(Name.split('_').first);
  return Info && become(B, Builtin::Friendly, Info->Number);
}

static bool fits(const OperandRule &Rule, const Builtin &B,
                 const Argument &Arg) {
  const Type *T = Arg.getType();
  ScalarType::Class Class = B.classOf(Arg.getArgNo());
  bool IsImage =
      Arg.getArgNo() < B.Parameters.size() &&
      StringRef(B.Parameters[Arg.getArgNo()].Name).starts_with("ocl_image");
  switch (Rule.Only) {
  case OperandRule::Integer:
    return T->isIntOrIntVectorTy();
  case OperandRule::Signed:
  case OperandRule::Unsigned:
    return T->isIntOrIntVectorTy() && (Class == ScalarType::Unsigned) ==
                                          (Rule.Only == OperandRule::Unsigned);
  case OperandRule::Float:
    return T->isFPOrFPVectorTy();
  case OperandRule::Image:
    return IsImage;
  case OperandRule::Pointer:
    return T->isPointerTy() && !IsImage;
  case OperandRule::Any:
  case OperandRule::ReadOnlyPipe:
    break;
  }
  return Rule.From == OperandRule::Argument || T->isIntegerTy();
}

static bool fits(const DirectBuiltin &Row, const Builtin &B,
                 const Function &F) {
  size_t Next = 0;
  for (const OperandRule &Rule : Row.operands()) {
    unsigned Most =
        Rule.From == OperandRule::Coordinates ? 3 : Rule.isArgument();
    if (Most && Next == F.arg_size())
      return false;
    for (; Most && Next != F.arg_size(); --Most)
      if (!fits(Rule, B, *F.getArg(Next++)))
        return false;
  }
  return Next == F.arg_size();
}

static bool classifyDirect(Builtin &B, const Function &F) {
  for (auto [Index, Row] : enumerate(directBuiltins()))
    if (Row.hasName(B.Name) && fits(Row, B, F))
      return become(B, Builtin::Direct, Index);
  return false;
}

static bool classifyAtomic(Builtin &B) {
  StringRef Name = B.Name;
  bool MayBeModern = Name.consume_front("atomic_");
  if (!MayBeModern && !Name.consume_front("atom_"))
    return false;
  bool MayBeLegacy = !Name.consume_back("_explicit");
  for (auto [Index, Row] : enumerate(AtomicBuiltins))
    if (!Name.empty() && ((MayBeLegacy && Row.Legacy == Name) ||
                          (MayBeModern && Row.Modern == Name)))
      return become(B, Builtin::Atomic, Index);
  return false;
}

static bool classifyConversion(Builtin &B) {
  StringRef Name = B.Name;
  if (!Name.consume_front("convert_"))
    return false;
  consumeConversionSuffixes(Name, B);
  B.Result = ParamType::parse(Name);
  return B.Result && !B.Result->is(ScalarType::Other) &&
         become(B, Builtin::Conversion, 0);
}

/// The families that the name alone tells.
static bool classifyByName(Builtin &B) {
  if (const auto *Row = findRow(BuiltinVariables, &VariableRow::Name, B.Name))
    return become(B, Builtin::Variable, Row->Variable);
  if (const auto *Row = findRow(NamedFamilies, &FamilyRow::Name, B.Name))
    return become(B, Row->Kind, 0);
  return classifyConversion(B) || classifyAtomic(B) ||
         findIn(Barriers, B, Builtin::Barrier) ||
         findIn(ChannelQueries, B, Builtin::ChannelQuery);
}

static bool classifyOpenCL(Builtin &B, const Function &F) {
  // OpenCL C has no class for bfloat16, but its functions are those of floats.
  bool IsFloat = F.arg_size() && F.getArg(0)->getType()->isFPOrFPVectorTy();
  if (std::optional<ExtInstUse> Use =
          findExtInst(B.Name, IsFloat ? ScalarType::Float : B.classOf(0))) {
    B.Literal = Use->Literal;
    return become(B, Builtin::ExtInst, Use->Inst);
  }
  if (AvcFunction::find(B.Name, F.arg_size()))
    return become(B, Builtin::Avc, 0);
  return classifyByName(B) || classifyDirect(B, F);
}

bool spirv::isBuiltinName(StringRef Symbol) {
  Builtin B;
  B.Name = baseNameOf(Symbol);
  if (B.Name.starts_with("__spirv_") || B.Name.starts_with("__builtin_spirv_"))
    return true;
  // Only clang's own helpers have no mangling.
  if (B.Name.empty() || extendsName(Symbol) ||
      (B.Name == Symbol && !B.Name.starts_with("__")))
    return false;
  return B.Name == SamplerInitializer ||
         findIn(BlockCalls, B, Builtin::BlockCall) ||
         B.Name.starts_with("intel_sub_group_avc_") ||
         findExtInst(B.Name, ScalarType::Signed) || classifyByName(B) ||
         any_of(directBuiltins(),
                [&](const DirectBuiltin &Row) { return Row.hasName(B.Name); });
}

bool spirv::isPrintf(const Function &F) {
  return F.isDeclaration() && F.isVarArg() && F.arg_size() == 1 &&
         F.getArg(0)->getType()->isPointerTy() &&
         F.getReturnType()->isIntegerTy(32) &&
         baseNameOf(F.getName()) == "printf";
}

/// Clang's own helpers have reserved names, and no mangling.
static bool classifyReserved(Builtin &B, const Function &F) {
  B.Name = B.Name.split('.').first;
  if (B.Name == SamplerInitializer)
    return become(B, Builtin::Sampler, 0);
  if (NarrowConversion::fromName(B.Name))
    return become(B, Builtin::NarrowConversion, 0);
  return findIn(BlockCalls, B, Builtin::BlockCall) || classifyDirect(B, F);
}

std::optional<Builtin> spirv::classifyBuiltin(const Function &F,
                                              bool IsOpenCL) {
  if (!F.isDeclaration() || F.isIntrinsic())
    return std::nullopt;
  Builtin B;
  B.Name = baseNameOf(F.getName());
  bool IsMangled = B.Name.size() != F.getName().size();
  bool IsFriendly = B.Name.starts_with("__spirv_");
  if (IsMangled && (IsFriendly || IsOpenCL))
    if (auto Parameters = demangleParameters(F.getName()))
      B.Parameters = std::move(*Parameters);

  bool Found = false;
  if (IsFriendly)
    Found = classifyFriendly(B);
  else if (B.Name == "printf")
    Found = isPrintf(F) && become(B, Builtin::ExtInst, spv::OpenCLStd::printf);
  else if (std::optional<spv::Op> Opcode = findArbitraryPrecision(F.getName()))
    Found = become(B, Builtin::Friendly, *Opcode);
  else if (B.Name.starts_with("__"))
    Found = classifyReserved(B, F);
  else if (IsOpenCL && IsMangled && !B.Name.empty())
    Found = classifyOpenCL(B, F) && isOpenCLOverload(B, F);
  return Found ? std::optional(std::move(B)) : std::nullopt;
}
