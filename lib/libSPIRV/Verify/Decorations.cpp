//===- Decorations.cpp - What each decoration may be put on ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "libSPIRV/Verify/Decorations.h"
#include "libSPIRV/Verify/Rules.h"

namespace llvm::spirv::spv::verify {

namespace {

/// The kinds of target. One id may be of several.
enum Target : uint16_t {
  OnFunction = 1 << 0,
  OnParameter = 1 << 1,
  OnPointerParameter = 1 << 2,
  OnGlobal = 1 << 3,
  OnLocal = 1 << 4,
  /// Any value, or any that is a pointer.
  OnValue = 1 << 5,
  OnPointer = 1 << 6,
  /// What an instruction in a block gives, even if that is void.
  OnResult = 1 << 7,
  OnSpecConstant = 1 << 8,
  OnStruct = 1 << 9,
  OnAssembly = 1 << 10,
  OnPipeStorage = 1 << 11,
  OnArray = 1 << 12,
  OnSpecComposite = 1 << 13,

  OnVariable = OnGlobal | OnLocal,
  /// A "memory object declaration", in section 2.2.2.
  OnObject = OnVariable | OnPointerParameter,
  OnAnything = 0xFFFF,
};

struct Decorated {
  const Facts &Known;
  const Instruction &I;
  /// For a function, this is what it returns.
  const TypeInfo &T;
  /// The first parameter of the decoration, or zero.
  Word Parameter;
};

struct DecorationRow {
  Decoration Kind;
  uint16_t Targets;
  Fault (*Rule)(const Decorated &) = nullptr;
};

} // namespace

static bool resizesInteger(Op Opcode) {
  return Opcode == Op::UConvert || Opcode == Op::SConvert;
}

static bool isConversion(Op Opcode) {
  return (Opcode >= Op::ConvertFToU && Opcode <= Op::FConvert) ||
         is_contained({Op::ClampConvertFToFINTEL, Op::ClampConvertFToSINTEL,
                       Op::StochasticRoundFToFINTEL,
                       Op::ClampStochasticRoundFToFINTEL,
                       Op::ClampStochasticRoundFToSINTEL},
                      Opcode);
}

static Fault saturates(const Decorated &D) {
  return unless(isConversion(D.I.Opcode) && D.I.Opcode <= Op::FConvert &&
                    D.T.has(trait::Int),
                "it is for conversions to integers that do not saturate "
                "already");
}

/// SPV_INTEL_rounded_divide_sqrt adds divisions and square roots.
static Fault rounds(const Decorated &D) {
  bool IsRoot = D.I.Opcode == Op::ExtInst &&
                D.Known.M.setOf(D.I[0]) == ExtSet::OpenCL &&
                D.I.as<OpenCLStd>(1) == OpenCLStd::sqrt;
  return unless(
      (isConversion(D.I.Opcode) && !resizesInteger(D.I.Opcode)) ||
          D.I.Opcode == Op::FDiv || IsRoot,
      "it is for floating-point conversions, divisions and square roots");
}

static Fault givesFloat8(const Decorated &D) {
  return unless(isConversion(D.I.Opcode) && D.T.has(trait::Float) &&
                    D.T.Width == 8,
                "it is for conversions to 8-bit floating-point types");
}

/// See SPV_KHR_float_controls2.
Fault fastMathMask(Word Mask) {
  constexpr Word Needed =
      word(FPFastMathMode::AllowContract, FPFastMathMode::AllowReassoc);
  return unless(!hasBit(Mask, FPFastMathMode::AllowTransform) ||
                    (Mask & Needed) == Needed,
                "AllowTransform needs AllowContract and AllowReassoc");
}

static Fault fastMath(const Decorated &D) {
  if (!D.T.has(trait::Float) && D.I.Opcode != Op::ExtInst &&
      !(D.I.Size && D.Known.typeOf(D.I[0]).has(trait::Float)))
    return "it is for floating-point instructions";
  return fastMathMask(D.Parameter);
}

static Fault mayWrap(const Decorated &D) {
  return unless(is_contained({Op::IAdd, Op::ISub, Op::IMul,
                              Op::ShiftLeftLogical, Op::SNegate, Op::ExtInst},
                             D.I.Opcode),
                "that instruction cannot wrap");
}

/// See "Function Parameter Attribute".
static Fault parameterAttribute(const Decorated &D) {
  if (D.Parameter <= word(FunctionParameterAttribute::Sext))
    return unless((Ints | Bools).holds(D.T), "only an integer is extended");
  return unless(D.I.Opcode == Op::FunctionParameter && D.T.isPointer(),
                "that attribute is for parameters that are pointers");
}

/// See "Built-in Variables" in the OpenCL environment.
static Fault builtinVariable(const Decorated &D) {
  if (D.I.Opcode == Op::SpecConstantComposite)
    return unless(!D.Known.IsForKernels &&
                      D.Parameter == word(BuiltIn::WorkgroupSize),
                  "only a shader's work-group size is a constant");
  return unless(D.T.pointsInto(StorageClass::Input) &&
                    (UntypedPointer.holds(D.T) ||
                     (Ints | Bools).holds(D.Known.pointeeOf(D.T))),
                "a builtin variable is an input that holds integers");
}

static Fault powerOfTwo(const Decorated &D) {
  return unless(isPowerOf2_32(D.Parameter), "it must be a power of two");
}

/// See OpDecorateId in "Annotation Instructions". Instructions of one section
/// lie in one array, in order.
static Fault earlierConstant(const Decorated &D) {
  if (!D.Known.isConstant(D.Parameter) ||
      !Int.holds(D.Known.typeOf(D.Parameter)))
    return "its operand must be an integer constant";
  return unless(D.Known.roleOf(D.I.Result) <= Role::Value ||
                    D.Known.M.find(D.Parameter) < &D.I,
                "its operand must come before its target");
}

static Fault alignmentId(const Decorated &D) {
  return isPowerOf2_64(D.Known.numberOf(D.Parameter).value_or(1))
             ? earlierConstant(D)
             : "it must be a power of two";
}

static Fault uniformId(const Decorated &D) {
  if (!Int32.holds(D.Known.typeOf(D.Parameter)) ||
      !isScope(D.Known, D.Known.numberOf(D.Parameter).value_or(0)))
    return "its operand must be a scope";
  return earlierConstant(D);
}

static Fault nonWritable(const Decorated &D) {
  return unless(!D.Known.IsForKernels ||
                    D.T.pointsInto(StorageClass::Function) ||
                    D.T.pointsInto(StorageClass::Private),
                "a kernel has it only on private variables");
}

static Fault inShader(const Decorated &D) {
  return unless(!D.Known.IsForKernels, "it is only for shaders");
}

static Fault scopeList(const Decorated &D) {
  return unless(D.Known.opcodeOf(D.Parameter) == Op::AliasScopeListDeclINTEL,
                "its operand must be a list of alias scopes");
}

static Fault indirectArgument(const Decorated &D) {
  return unless(D.I.Opcode == Op::FunctionPointerCallINTEL &&
                    D.Parameter < D.I.Size - 1U,
                "it is for an argument of an indirect call");
}

/// Exception: the extensions for FPGAs decorate variables, and members of
/// structs. IR annotates the address of a member, and consumers look for the
/// decoration there.
static constexpr uint16_t OnMemory = OnPointer;

// clang-format off
static constexpr DecorationRow Rows[] = {
  // "Decoration" in the SPIR-V specification.
  {Decoration::Alignment, OnPointer, powerOfTwo},
  {Decoration::NoSignedWrap, OnResult, mayWrap},
  {Decoration::NoUnsignedWrap, OnResult, mayWrap},
  {Decoration::FuncParamAttr, OnParameter | OnFunction, parameterAttribute},
  {Decoration::FPFastMathMode, OnResult, fastMath},
  {Decoration::LinkageAttributes, OnFunction | OnGlobal},
  {Decoration::Constant, OnGlobal},
  {Decoration::BuiltIn, OnGlobal | OnSpecComposite, builtinVariable},
  {Decoration::CPacked, OnStruct},
  {Decoration::SpecId, OnSpecConstant},
  {Decoration::Restrict, OnObject},
  {Decoration::Aliased, OnObject},
  {Decoration::Volatile, OnObject},
  {Decoration::Coherent, OnObject},
  {Decoration::NonWritable, OnVariable, nonWritable},
  {Decoration::Uniform, OnValue},
  {Decoration::UniformId, OnValue, uniformId},
  {Decoration::SaturatedConversion, OnResult, saturates},
  {Decoration::FPRoundingMode, OnResult, rounds},
  {Decoration::MaxByteOffset, OnPointer},
  {Decoration::AlignmentId, OnPointer, alignmentId},
  {Decoration::MaxByteOffsetId, OnPointer, earlierConstant},
  {Decoration::NoContraction, OnResult, inShader},
  {Decoration::NonReadable, OnGlobal, inShader},
  {Decoration::Block, OnStruct, inShader},
  {Decoration::ArrayStride, OnArray, inShader},
  {Decoration::DescriptorSet, OnGlobal, inShader},
  {Decoration::Binding, OnGlobal, inShader},
  // Exception: the specification has this on inputs and outputs. Consumers take
  // it on functions, variables and pointers as what the source annotates.
  {Decoration::UserSemantic, OnAnything},
  // SPV_EXT_float8
  {Decoration::SaturatedToLargestFloat8NormalConversionEXT, OnResult, givesFloat8},
  // SPV_INTEL_cache_controls
  {Decoration::CacheControlLoadINTEL, OnPointer},
  {Decoration::CacheControlStoreINTEL, OnPointer},
  // SPV_INTEL_float_controls2
  {Decoration::FunctionRoundingModeINTEL, OnFunction},
  {Decoration::FunctionDenormModeINTEL, OnFunction},
  {Decoration::FunctionFloatingPointModeINTEL, OnFunction},
  // SPV_INTEL_fp_max_error
  {Decoration::FPMaxErrorDecorationINTEL, OnResult},
  // SPV_INTEL_fpga_argument_interfaces
  {Decoration::ConduitKernelArgumentINTEL, OnParameter | OnMemory},
  {Decoration::RegisterMapKernelArgumentINTEL, OnParameter | OnMemory},
  {Decoration::StableKernelArgumentINTEL, OnParameter | OnMemory},
  {Decoration::MMHostInterfaceAddressWidthINTEL, OnParameter | OnMemory},
  {Decoration::MMHostInterfaceDataWidthINTEL, OnParameter | OnMemory},
  {Decoration::MMHostInterfaceLatencyINTEL, OnParameter | OnMemory},
  {Decoration::MMHostInterfaceReadWriteModeINTEL, OnParameter | OnMemory},
  {Decoration::MMHostInterfaceMaxBurstINTEL, OnParameter | OnMemory},
  {Decoration::MMHostInterfaceWaitRequestINTEL, OnParameter | OnMemory},
  // SPV_INTEL_fpga_buffer_location
  {Decoration::BufferLocationINTEL, OnParameter | OnMemory},
  // SPV_INTEL_fpga_cluster_attributes
  {Decoration::StallEnableINTEL, OnFunction},
  {Decoration::StallFreeINTEL, OnFunction},
  // SPV_INTEL_fpga_dsp_control
  {Decoration::MathOpDSPModeINTEL, OnFunction},
  // SPV_INTEL_fpga_invocation_pipelining_attributes
  {Decoration::InitiationIntervalINTEL, OnFunction},
  {Decoration::MaxConcurrencyINTEL, OnFunction},
  {Decoration::PipelineEnableINTEL, OnFunction},
  // SPV_INTEL_fpga_latency_control
  {Decoration::LatencyControlLabelINTEL, OnMemory | OnResult},
  {Decoration::LatencyControlConstraintINTEL, OnMemory | OnResult},
  // SPV_INTEL_fpga_memory_accesses
  {Decoration::BurstCoalesceINTEL, OnMemory},
  {Decoration::CacheSizeINTEL, OnMemory},
  {Decoration::DontStaticallyCoalesceINTEL, OnMemory},
  {Decoration::PrefetchINTEL, OnMemory},
  // SPV_INTEL_fpga_memory_attributes
  {Decoration::RegisterINTEL, OnMemory},
  {Decoration::MemoryINTEL, OnMemory},
  {Decoration::NumbanksINTEL, OnMemory},
  {Decoration::BankwidthINTEL, OnMemory},
  {Decoration::MaxPrivateCopiesINTEL, OnMemory},
  {Decoration::SinglepumpINTEL, OnMemory},
  {Decoration::DoublepumpINTEL, OnMemory},
  {Decoration::MaxReplicatesINTEL, OnMemory},
  {Decoration::SimpleDualPortINTEL, OnMemory},
  {Decoration::MergeINTEL, OnMemory},
  {Decoration::BankBitsINTEL, OnMemory},
  {Decoration::ForcePow2DepthINTEL, OnMemory},
  {Decoration::StridesizeINTEL, OnMemory},
  {Decoration::WordsizeINTEL, OnMemory},
  {Decoration::TrueDualPortINTEL, OnMemory},
  // SPV_INTEL_function_pointers
  {Decoration::ReferencedIndirectlyINTEL, OnFunction},
  {Decoration::ArgumentAttributeINTEL, OnResult, indirectArgument},
  // SPV_INTEL_global_variable_decorations
  {Decoration::LegacyHostAccessINTEL, OnGlobal},
  {Decoration::LegacyInitModeINTEL, OnGlobal},
  {Decoration::ImplementInCSRINTEL, OnGlobal},
  // SPV_INTEL_global_variable_fpga_decorations
  {Decoration::InitModeINTEL, OnGlobal},
  {Decoration::ImplementInRegisterMapINTEL, OnGlobal},
  // SPV_INTEL_global_variable_host_access
  {Decoration::HostAccessINTEL, OnGlobal},
  // SPV_INTEL_inline_assembly
  {Decoration::ClobberINTEL, OnAssembly},
  {Decoration::SideEffectsINTEL, OnAssembly},
  // SPV_INTEL_io_pipes
  {Decoration::IOPipeStorageINTEL, OnGlobal | OnPipeStorage},
  // SPV_INTEL_loop_fuse
  {Decoration::FuseLoopsInFunctionINTEL, OnFunction},
  // SPV_INTEL_memory_access_aliasing
  {Decoration::AliasScopeINTEL, OnResult, scopeList},
  {Decoration::NoAliasINTEL, OnResult, scopeList},
  // SPV_INTEL_runtime_aligned
  {Decoration::RuntimeAlignedINTEL, OnParameter},
  // SPV_INTEL_vector_compute
  {Decoration::SIMTCallINTEL, OnFunction},
  {Decoration::StackCallINTEL, OnFunction},
  {Decoration::VectorComputeFunctionINTEL, OnFunction},
  {Decoration::VectorComputeCallableFunctionINTEL, OnFunction},
  {Decoration::VectorComputeVariableINTEL, OnGlobal},
  {Decoration::GlobalVariableOffsetINTEL, OnGlobal},
  {Decoration::FuncParamIOKindINTEL, OnParameter},
  {Decoration::MediaBlockIOINTEL, OnParameter},
  {Decoration::SingleElementVectorINTEL, OnFunction | OnParameter | OnGlobal},
};
// clang-format on

/// The common decorations come first, so the search is short.
static const DecorationRow *rowOf(Word Kind) {
  const DecorationRow *Row = find_if(
      Rows, [&](const DecorationRow &R) { return word(R.Kind) == Kind; });
  return Row == std::end(Rows) ? nullptr : Row;
}

bool hasRow(Decoration Kind) { return rowOf(word(Kind)) != nullptr; }

static uint16_t kindsOf(const Facts &Known, const Instruction &I) {
  Role What = Known.roleOf(I.Result);
  const TypeInfo &T = Known.typeOf(I.Result);
  uint16_t Kinds =
      (Value.holds(T) ? OnValue : 0) | (T.isPointer() ? OnPointer : 0);
  switch (I.Opcode) {
  case Op::Function:
    return OnFunction;
  case Op::AsmINTEL:
    return OnAssembly;
  case Op::ConstantPipeStorage:
    return Kinds | OnPipeStorage;
  case Op::TypeStruct:
    return OnStruct;
  case Op::TypeArray:
  case Op::TypeRuntimeArray:
    return OnArray;
  case Op::SpecConstantComposite:
    return Kinds | OnSpecComposite;
  case Op::FunctionParameter:
    return Kinds | OnParameter | (T.isPointer() ? OnPointerParameter : 0);
  case Op::Variable:
  case Op::UntypedVariableKHR:
    return Kinds | (What == Role::GlobalVariable ? OnGlobal : OnLocal);
  case Op::SpecConstant:
  case Op::SpecConstantTrue:
  case Op::SpecConstantFalse:
    return Kinds | OnSpecConstant;
  default:
    return Kinds | (What == Role::Value ? OnResult : 0);
  }
}

Fault checkTarget(const Facts &Known, Id Target, ArrayRef<Word> What) {
  const DecorationRow *Row = rowOf(What[0]);
  const Instruction &I = *Known.M.find(Target);
  if (!Row || !(Row->Targets & kindsOf(Known, I)))
    return "it is not for that kind of target";
  if (!Row->Rule)
    return nullptr;
  if (Row->Kind == Decoration::NoUnsignedWrap && I.Opcode == Op::SNegate)
    return "a negation is signed";
  return Row->Rule(
      {Known, I, Known.type(I.Type), What.size() > 1 ? What[1] : 0});
}

/// Whether one id cannot have both of these, which are the same decoration.
static bool clash(ArrayRef<Word> A, ArrayRef<Word> B) {
  switch (static_cast<Decoration>(A[0])) {
  case Decoration::FuncParamAttr:
    return A != B &&
           std::max(A[1], B[1]) == word(FunctionParameterAttribute::Sext);
  // One for each level of cache, or for each width.
  case Decoration::CacheControlLoadINTEL:
  case Decoration::CacheControlStoreINTEL:
  case Decoration::FunctionDenormModeINTEL:
  case Decoration::FunctionRoundingModeINTEL:
  case Decoration::FunctionFloatingPointModeINTEL:
    return A[1] == B[1];
  default:
    return true;
  }
}

bool DecorationLedger::add(Id Target, ArrayRef<Word> What) {
  // These never clash, and one id may have any number of them.
  if (What[0] == word(Decoration::UserSemantic) ||
      What[0] == word(Decoration::ArgumentAttributeINTEL))
    return true;
  for (uint32_t At = Latest.lookup(Target); At; At = Links[At - 1].Earlier)
    if (const Link &L = Links[At - 1];
        L.What[0] == What[0] && clash({L.What, L.Size}, What))
      return false;
  uint32_t &Last = Latest[Target];
  Links.push_back({What.data(), static_cast<uint32_t>(What.size()), Last});
  Last = Links.size();
  return true;
}

ArrayRef<Word> DecorationLedger::find(Id Target, Decoration Kind) const {
  for (uint32_t At = Latest.lookup(Target); At; At = Links[At - 1].Earlier)
    if (const Link &L = Links[At - 1]; L.What[0] == word(Kind))
      return {L.What, L.Size};
  return {};
}

} // namespace llvm::spirv::spv::verify
