//===- Fates.cpp - What becomes of decorations and modes ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Every decoration, parameter attribute and execution mode of the grammar is in
// one of these tables, so that none is dropped without a decision. They are
// searched once for each module; the code that carries a row is with its topic.
//
//===----------------------------------------------------------------------===//

#include "Reader/Fates.h"

#include "Reader/ModuleReader.h"
#include "Reader/Rounding.h"
#include "Support/Table.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Decoration;
using spv::DecorationUse;
using spv::ExecutionMode;
using spv::FunctionParameterAttribute;
using spv::Op;

namespace {

/// What a decoration stands on.
enum Place : unsigned {
  OnType = 1,
  OnMember = 2,
  OnFunction = 4,
  OnParameter = 8,
  /// A variable outside functions.
  OnGlobal = 16,
  /// Any other value outside functions.
  OnConstant = 32,
  /// An instruction inside a function.
  OnResult = 64,
  OnValue = OnParameter | OnGlobal | OnConstant | OnResult,
};

struct CarriedRow {
  Decoration Kind;
  /// Anywhere else, it is refused.
  unsigned Places;
  /// A further condition on the decoration and its target.
  bool (*Holds)(ModuleReader &, const DecorationUse &,
                const spv::Instruction &) = nullptr;
};

} // namespace

/// Null unless \p Use is on a member that the struct has.
static StructType *ownerOf(ModuleReader &R, const DecorationUse &Use) {
  auto *T = dyn_cast_or_null<StructType>(R.Types.get(Use.Target));
  return T && Use.Member < T->getNumElements() ? T : nullptr;
}

static bool isSizeOf(ModuleReader &R, const DecorationUse &Use, Type *T) {
  return T && T->isSized() &&
         R.M.getDataLayout().getTypeAllocSize(T) == Use.parameters()[0];
}

static bool hasOffset(ModuleReader &R, const DecorationUse &Use,
                      const spv::Instruction &) {
  StructType *T = ownerOf(R, Use);
  return T && R.M.getDataLayout().getStructLayout(T)->getElementOffset(
                  Use.Member) == Use.parameters()[0];
}

static bool hasArrayStride(ModuleReader &R, const DecorationUse &Use,
                           const spv::Instruction &Target) {
  if (Target.Opcode == Op::TypePointer)
    return isSizeOf(R, Use, R.Types.pointee(Target.Result));
  return Target.Opcode == Op::TypeArray &&
         isSizeOf(R, Use, R.Types.stored(Target[0]));
}

static bool hasMatrixStride(ModuleReader &R, const DecorationUse &Use,
                            const spv::Instruction &) {
  const StructType *Owner = ownerOf(R, Use);
  // The member is an array of columns, or an array of those.
  Type *Column = Owner ? Owner->getElementType(Use.Member) : nullptr;
  while (Column && Column->isArrayTy())
    Column = Column->getArrayElementType();
  return isSizeOf(R, Use, Column);
}

static bool hasDecidedAttribute(ModuleReader &, const DecorationUse &Use,
                                const spv::Instruction &) {
  // ArgumentAttributeINTEL has the number of the argument first.
  size_t Index = Use.kind() == Decoration::ArgumentAttributeINTEL;
  return fateOf(FunctionParameterAttribute(Use.parameters()[Index]))
      .has_value();
}

static Op operationOf(const spv::Instruction &I) {
  return I.Opcode == Op::SpecConstantOp ? I.as<Op>(0) : I.Opcode;
}

static bool takesSaturation(ModuleReader &, const DecorationUse &,
                            const spv::Instruction &Target) {
  return isNumericConversion(operationOf(Target));
}

/// Whether \p I becomes one instruction, which can have a list of decorations.
/// Whoever takes friendly IR must heed those.
static bool roundsOnce(const spv::Instruction &I) {
  return is_contained({Op::FAdd, Op::FSub, Op::FMul, Op::FRem, Op::FmaKHR,
                       Op::VectorTimesScalar, Op::ExtInst},
                      I.Opcode);
}

static bool takesRounding(ModuleReader &R, const DecorationUse &Use,
                          const spv::Instruction &Target) {
  // A parameter computes nothing, and all else rounds to nearest anyway.
  return Target.Opcode == Op::FunctionParameter ||
         Use.parameters()[0] == spv::word(spv::FPRoundingMode::RTE) ||
         isNumericConversion(operationOf(Target)) ||
         isDivisionOrRoot(R.SPV, Target) ||
         (R.isFriendly() && roundsOnce(Target));
}

// clang-format off
static constexpr CarriedRow CarriedDecorations[] = {
    // Types. A stated layout is carried only where it is the IR's own.
    {Decoration::CPacked, OnType},
    {Decoration::Offset, OnMember, hasOffset},
    {Decoration::ArrayStride, OnType, hasArrayStride},
    {Decoration::MatrixStride, OnMember, hasMatrixStride},
    {Decoration::ColMajor, OnMember},
    // Symbols and constants.
    {Decoration::LinkageAttributes, OnFunction | OnGlobal},
    {Decoration::BuiltIn, OnGlobal},
    {Decoration::SpecId, OnConstant},
    {Decoration::FuncParamAttr, OnFunction | OnParameter, hasDecidedAttribute},
    // Memory. In IR, only a volatile access is sure to reach it.
    {Decoration::Alignment, OnValue | OnFunction},
    {Decoration::AlignmentId, OnValue | OnFunction},
    {Decoration::Volatile, OnValue | OnMember},
    {Decoration::Coherent, OnValue | OnMember},
    // Arithmetic.
    {Decoration::FPRoundingMode, OnValue, takesRounding},
    {Decoration::SaturatedConversion, OnValue, takesSaturation},
    {Decoration::SaturatedToLargestFloat8NormalConversionEXT, OnResult | OnConstant},
    {Decoration::NoContraction, OnValue},
    {Decoration::FPMaxErrorDecorationINTEL, OnValue},
    // Function pointers and inline assembly.
    {Decoration::ReferencedIndirectlyINTEL, OnFunction},
    {Decoration::ArgumentAttributeINTEL, OnResult, hasDecidedAttribute},
    {Decoration::ClobberINTEL, OnConstant},
    {Decoration::SideEffectsINTEL, OnConstant},
    // Vector compute, and its floating-point controls.
    {Decoration::VectorComputeFunctionINTEL, OnFunction},
    {Decoration::VectorComputeCallableFunctionINTEL, OnFunction},
    {Decoration::StackCallINTEL, OnFunction},
    {Decoration::SIMTCallINTEL, OnFunction},
    {Decoration::FunctionRoundingModeINTEL, OnFunction},
    {Decoration::FunctionDenormModeINTEL, OnFunction},
    {Decoration::FunctionFloatingPointModeINTEL, OnFunction},
    {Decoration::VectorComputeVariableINTEL, OnGlobal},
    {Decoration::GlobalVariableOffsetINTEL, OnGlobal},
    {Decoration::FuncParamIOKindINTEL, OnParameter},
    {Decoration::MediaBlockIOINTEL, OnParameter},
    {Decoration::SingleElementVectorINTEL, OnFunction | OnParameter | OnGlobal},
    // What the host sees of a variable or of an argument.
    {Decoration::HostAccessINTEL, OnGlobal},
    {Decoration::LegacyHostAccessINTEL, OnGlobal},
    {Decoration::InitModeINTEL, OnGlobal},
    {Decoration::LegacyInitModeINTEL, OnGlobal},
    {Decoration::ImplementInRegisterMapINTEL, OnGlobal},
    {Decoration::ImplementInCSRINTEL, OnGlobal},
    {Decoration::IOPipeStorageINTEL, OnGlobal},
    {Decoration::ConduitKernelArgumentINTEL, OnValue},
    {Decoration::RegisterMapKernelArgumentINTEL, OnValue},
    {Decoration::MMHostInterfaceAddressWidthINTEL, OnValue},
    {Decoration::MMHostInterfaceDataWidthINTEL, OnValue},
    {Decoration::MMHostInterfaceLatencyINTEL, OnValue},
    {Decoration::MMHostInterfaceReadWriteModeINTEL, OnValue},
    {Decoration::MMHostInterfaceMaxBurstINTEL, OnValue},
    {Decoration::MMHostInterfaceWaitRequestINTEL, OnValue},
};
// clang-format on

static constexpr Decoration HintDecorations[] = {
    // Promises, and leave to be less exact.
    Decoration::Constant,
    Decoration::NonWritable,
    Decoration::NonReadable,
    Decoration::Restrict,
    Decoration::RestrictPointer,
    Decoration::MaxByteOffset,
    Decoration::MaxByteOffsetId,
    Decoration::NoSignedWrap,
    Decoration::NoUnsignedWrap,
    Decoration::FPFastMathMode,
    Decoration::RelaxedPrecision,
    Decoration::Uniform,
    Decoration::UniformId,
    Decoration::AliasScopeINTEL,
    Decoration::NoAliasINTEL,
    Decoration::RuntimeAlignedINTEL,
    Decoration::StableKernelArgumentINTEL,
    // What IR assumes anyway.
    Decoration::Aliased,
    Decoration::AliasedPointer,
    Decoration::NonUniform,
    Decoration::Invariant,
    // Notes for tools.
    Decoration::UserSemantic,
    Decoration::UserTypeGOOGLE,
    Decoration::CounterBuffer,
    // The interface of a shader, which a kernel does not have.
    Decoration::Block,
    Decoration::BufferBlock,
    Decoration::Binding,
    Decoration::DescriptorSet,
    Decoration::Location,
    Decoration::Component,
    Decoration::Index,
    Decoration::InputAttachmentIndex,
    Decoration::NoPerspective,
    Decoration::Flat,
    Decoration::Patch,
    Decoration::Centroid,
    Decoration::Sample,
    Decoration::Stream,
    Decoration::XfbBuffer,
    Decoration::XfbStride,
    // How to cache, and how to lay out an FPGA.
    Decoration::CacheControlLoadINTEL,
    Decoration::CacheControlStoreINTEL,
    Decoration::RegisterINTEL,
    Decoration::MemoryINTEL,
    Decoration::NumbanksINTEL,
    Decoration::BankwidthINTEL,
    Decoration::MaxPrivateCopiesINTEL,
    Decoration::SinglepumpINTEL,
    Decoration::DoublepumpINTEL,
    Decoration::MaxReplicatesINTEL,
    Decoration::SimpleDualPortINTEL,
    Decoration::TrueDualPortINTEL,
    Decoration::MergeINTEL,
    Decoration::BankBitsINTEL,
    Decoration::ForcePow2DepthINTEL,
    Decoration::StridesizeINTEL,
    Decoration::WordsizeINTEL,
    Decoration::BurstCoalesceINTEL,
    Decoration::CacheSizeINTEL,
    Decoration::DontStaticallyCoalesceINTEL,
    Decoration::PrefetchINTEL,
    Decoration::StallEnableINTEL,
    Decoration::StallFreeINTEL,
    Decoration::FuseLoopsInFunctionINTEL,
    Decoration::MathOpDSPModeINTEL,
    Decoration::InitiationIntervalINTEL,
    Decoration::MaxConcurrencyINTEL,
    Decoration::PipelineEnableINTEL,
    Decoration::BufferLocationINTEL,
    Decoration::LatencyControlLabelINTEL,
    Decoration::LatencyControlConstraintINTEL,
};

static constexpr Decoration RefusedDecorations[] = {
    // Layouts that IR's types do not have.
    Decoration::RowMajor,
    Decoration::GLSLShared,
    Decoration::GLSLPacked,
    Decoration::ArrayStrideIdEXT,
    Decoration::OffsetIdEXT,
    Decoration::MemberOffsetNV,
    Decoration::BankNV,
    // Choosing function variants removes this one.
    Decoration::ConditionalINTEL,
    // Extensions that are not for kernels.
    Decoration::WeightTextureQCOM,
    Decoration::BlockMatchTextureQCOM,
    Decoration::BlockMatchSamplerQCOM,
    Decoration::ExplicitInterpAMD,
    Decoration::NodeSharesPayloadLimitsWithAMDX,
    Decoration::NodeMaxPayloadsAMDX,
    Decoration::TrackFinishWritingAMDX,
    Decoration::PayloadNodeNameAMDX,
    Decoration::PayloadNodeBaseIndexAMDX,
    Decoration::PayloadNodeSparseArrayAMDX,
    Decoration::PayloadNodeArraySizeAMDX,
    Decoration::PayloadDispatchIndirectAMDX,
    Decoration::UTFEncodedKHR,
    Decoration::OverrideCoverageNV,
    Decoration::PassthroughNV,
    Decoration::ViewportRelativeNV,
    Decoration::SecondaryViewportRelativeNV,
    Decoration::PerPrimitiveEXT,
    Decoration::PerViewNV,
    Decoration::PerTaskNV,
    Decoration::PerVertexKHR,
    Decoration::HitObjectShaderRecordBufferNV,
    Decoration::HitObjectShaderRecordBufferEXT,
    Decoration::BindlessSamplerNV,
    Decoration::BindlessImageNV,
    Decoration::BoundSamplerNV,
    Decoration::BoundImageNV,
};

static constexpr FunctionParameterAttribute CarriedAttributes[] = {
    FunctionParameterAttribute::Zext,
    FunctionParameterAttribute::Sext,
    FunctionParameterAttribute::ByVal,
    FunctionParameterAttribute::Sret,
};

static constexpr FunctionParameterAttribute HintAttributes[] = {
    FunctionParameterAttribute::NoAlias,
    FunctionParameterAttribute::NoCapture,
    FunctionParameterAttribute::NoWrite,
    FunctionParameterAttribute::NoReadWrite,
    FunctionParameterAttribute::RuntimeAlignedINTEL,
};

static constexpr ExecutionMode CarriedModes[] = {
    // How the kernel is launched.
    ExecutionMode::LocalSize,
    ExecutionMode::LocalSizeId,
    ExecutionMode::SubgroupSize,
    ExecutionMode::NamedSubgroupSizeINTEL,
    ExecutionMode::SubgroupsPerWorkgroup,
    ExecutionMode::SubgroupsPerWorkgroupId,
    ExecutionMode::Initializer,
    ExecutionMode::Finalizer,
    ExecutionMode::MaxWorkgroupSizeINTEL,
    ExecutionMode::MaxWorkDimINTEL,
    ExecutionMode::NoGlobalOffsetINTEL,
    ExecutionMode::SharedLocalMemorySizeINTEL,
    ExecutionMode::NamedBarrierCountINTEL,
    ExecutionMode::StreamingInterfaceINTEL,
    ExecutionMode::RegisterMapInterfaceINTEL,
    // IR computes this way unless an instruction's flags say otherwise.
    ExecutionMode::ContractionOff,
    ExecutionMode::SignedZeroInfNanPreserve,
    ExecutionMode::DenormPreserve,
    ExecutionMode::RoundingModeRTE,
    ExecutionMode::FloatingPointModeIEEEINTEL,
    // And this way, once the reader has guarded its divisions.
    ExecutionMode::ArithmeticPoisonKHR,
    // The state of the device, which its compiler sets from
    // !spirv.ExecutionMode.
    ExecutionMode::DenormFlushToZero,
    ExecutionMode::RoundingModeRTZ,
    ExecutionMode::RoundingModeRTPINTEL,
    ExecutionMode::RoundingModeRTNINTEL,
    ExecutionMode::FloatingPointModeALTINTEL,
};

static constexpr ExecutionMode HintModes[] = {
    ExecutionMode::LocalSizeHint,
    ExecutionMode::LocalSizeHintId,
    ExecutionMode::VecTypeHint,
    ExecutionMode::FPFastMathDefault,
    ExecutionMode::NumSIMDWorkitemsINTEL,
    ExecutionMode::SchedulerTargetFmaxMhzINTEL,
    ExecutionMode::MaximumRegistersINTEL,
    ExecutionMode::MaximumRegistersIdINTEL,
    ExecutionMode::NamedMaximumRegistersINTEL,
};

static constexpr ExecutionMode RefusedModes[] = {
    // IR promises no such reconvergence.
    ExecutionMode::SubgroupUniformControlFlowKHR,
    ExecutionMode::MaximallyReconvergesKHR,
    // These are for shaders.
    ExecutionMode::Invocations,
    ExecutionMode::SpacingEqual,
    ExecutionMode::SpacingFractionalEven,
    ExecutionMode::SpacingFractionalOdd,
    ExecutionMode::VertexOrderCw,
    ExecutionMode::VertexOrderCcw,
    ExecutionMode::PixelCenterInteger,
    ExecutionMode::OriginUpperLeft,
    ExecutionMode::OriginLowerLeft,
    ExecutionMode::EarlyFragmentTests,
    ExecutionMode::PointMode,
    ExecutionMode::Xfb,
    ExecutionMode::DepthReplacing,
    ExecutionMode::DepthGreater,
    ExecutionMode::DepthLess,
    ExecutionMode::DepthUnchanged,
    ExecutionMode::InputPoints,
    ExecutionMode::InputLines,
    ExecutionMode::InputLinesAdjacency,
    ExecutionMode::Triangles,
    ExecutionMode::InputTrianglesAdjacency,
    ExecutionMode::Quads,
    ExecutionMode::Isolines,
    ExecutionMode::OutputVertices,
    ExecutionMode::OutputPoints,
    ExecutionMode::OutputLineStrip,
    ExecutionMode::OutputTriangleStrip,
    ExecutionMode::NonCoherentColorAttachmentReadEXT,
    ExecutionMode::NonCoherentDepthAttachmentReadEXT,
    ExecutionMode::NonCoherentStencilAttachmentReadEXT,
    ExecutionMode::PostDepthCoverage,
    ExecutionMode::NonCoherentTileAttachmentReadQCOM,
    ExecutionMode::TileShadingRateQCOM,
    ExecutionMode::EarlyAndLateFragmentTestsAMD,
    ExecutionMode::StencilRefReplacingEXT,
    ExecutionMode::CoalescingAMDX,
    ExecutionMode::IsApiEntryAMDX,
    ExecutionMode::MaxNodeRecursionAMDX,
    ExecutionMode::StaticNumWorkgroupsAMDX,
    ExecutionMode::ShaderIndexAMDX,
    ExecutionMode::MaxNumWorkgroupsAMDX,
    ExecutionMode::SharesInputWithAMDX,
    ExecutionMode::StencilRefUnchangedFrontAMD,
    ExecutionMode::StencilRefGreaterFrontAMD,
    ExecutionMode::StencilRefLessFrontAMD,
    ExecutionMode::StencilRefUnchangedBackAMD,
    ExecutionMode::StencilRefGreaterBackAMD,
    ExecutionMode::StencilRefLessBackAMD,
    ExecutionMode::QuadDerivativesKHR,
    ExecutionMode::RequireFullQuadsKHR,
    ExecutionMode::OutputLinesEXT,
    ExecutionMode::OutputPrimitivesEXT,
    ExecutionMode::OutputTrianglesEXT,
    ExecutionMode::DerivativeGroupQuadsKHR,
    ExecutionMode::DerivativeGroupLinearKHR,
    ExecutionMode::PixelInterlockOrderedEXT,
    ExecutionMode::PixelInterlockUnorderedEXT,
    ExecutionMode::SampleInterlockOrderedEXT,
    ExecutionMode::SampleInterlockUnorderedEXT,
    ExecutionMode::ShadingRateInterlockOrderedEXT,
    ExecutionMode::ShadingRateInterlockUnorderedEXT,
    ExecutionMode::Shader64BitIndexingEXT,
};

template <typename Enum>
static std::optional<Fate> fateIn(Enum Key, ArrayRef<Enum> Carried,
                                  ArrayRef<Enum> Hints,
                                  ArrayRef<Enum> Refused) {
  if (is_contained(Carried, Key))
    return Fate::Carried;
  if (is_contained(Hints, Key))
    return Fate::Hint;
  return is_contained(Refused, Key) ? std::optional(Fate::Refused)
                                    : std::nullopt;
}

std::optional<Fate> spirv::fateOf(Decoration Kind) {
  if (findRow(CarriedDecorations, &CarriedRow::Kind, Kind))
    return Fate::Carried;
  return fateIn<Decoration>(Kind, {}, HintDecorations, RefusedDecorations);
}

std::optional<Fate> spirv::fateOf(FunctionParameterAttribute Kind) {
  return fateIn<FunctionParameterAttribute>(Kind, CarriedAttributes,
                                            HintAttributes, {});
}

std::optional<Fate> spirv::fateOf(ExecutionMode Mode) {
  return fateIn<ExecutionMode>(Mode, CarriedModes, HintModes, RefusedModes);
}

static Place placeOf(const spv::Module &SPV, const DecorationUse &Use,
                     const spv::Instruction &Target) {
  if (Use.Member != DecorationUse::NoMember)
    return OnMember;
  if (Target.Opcode == Op::Function)
    return OnFunction;
  if (Target.Opcode == Op::FunctionParameter)
    return OnParameter;
  if (!Target.Type)
    return OnType;
  if (!isModuleScopeValue(SPV, Target))
    return OnResult;
  return spv::isVariable(Target.Opcode) ? OnGlobal : OnConstant;
}

static void checkDecoration(ModuleReader &R, const DecorationUse &Use) {
  // A group's decorations come again for each of its targets.
  const spv::Instruction *Target = R.SPV.find(Use.Target);
  if (!Target || Target->Opcode == Op::DecorationGroup)
    return;
  R.Current = Use.Source;
  Decoration Kind = Use.kind();
  const CarriedRow *Row = findRow(CarriedDecorations, &CarriedRow::Kind, Kind);
  if (!Row)
    R.Diags.unsupported("the decoration {0} is not supported in kernels",
                        spv::nameOf(Kind));
  else if (!(Row->Places & placeOf(R.SPV, Use, *Target)) ||
           (Row->Holds && !Row->Holds(R, Use, *Target)))
    R.Diags.unsupported(
        "LLVM IR cannot say what the decoration {0} says about {1}Op{2}{3}",
        spv::nameOf(Kind),
        Use.Member == DecorationUse::NoMember ? "this " : "a member of this ",
        spv::nameOf(Target->Opcode),
        Kind == Decoration::FPRoundingMode && roundsOnce(*Target)
            ? "; --spirv-target-env=SPV-IR leaves that to the consumer"
            : "");
}

void spirv::checkFates(ModuleReader &R) {
  // The index of decorations leaves these out.
  for (const spv::Instruction &I : R.SPV.section(spv::Section::Annotations)) {
    R.Current = &I;
    if (I.Opcode == Op::MemberDecorateIdEXT)
      R.Diags.unsupported("the instruction is not supported");
  }
  for (const DecorationUse &Use : R.Decorations.all())
    if (!R.Target->carries(Use) && fateOf(Use.kind()) != Fate::Hint &&
        !R.Diags.failed())
      checkDecoration(R, Use);

  for (const spv::Instruction &I :
       R.SPV.section(spv::Section::ExecutionModes)) {
    R.Current = &I;
    auto Mode = I.as<ExecutionMode>(1);
    if (fateOf(Mode).value_or(Fate::Refused) == Fate::Refused)
      R.Diags.unsupported("the execution mode {0} is not supported in kernels",
                          spv::nameOf(Mode));
  }
}
