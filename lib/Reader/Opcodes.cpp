//===- Opcodes.cpp - Which handler reads which instruction ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/ArbitraryPrecision.h"
#include "Builtins/Builtin.h"
#include "Builtins/MotionEstimation.h"
#include "Mapping/Operations.h"
#include "Reader/Extensions/FunctionPointers.h"
#include "Reader/Extensions/Instructions.h"
#include "Reader/Extensions/UntypedPointers.h"
#include "Reader/Reader.h"
#include "libSPIRV/LongComposites.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using spv::OpClass;

namespace {
struct HandlerRow {
  Op Opcode;
  Handler *Read;
};
} // namespace

/// With the tables of Mapping/Operations.h, the instructions that have code of
/// their own. Those of BuiltinClasses become calls.
static constexpr HandlerRow Handlers[] = {
    {Op::Undef, readUndef},
    {Op::SizeOf, readSizeOf},
    {Op::ExtInst, readExtInst},
    {Op::ConstantSampler, readSamplerLiteral},
    {Op::SpecConstant, readKeptSpecConstant},
    {Op::SpecConstantTrue, readKeptSpecConstant},
    {Op::SpecConstantFalse, readKeptSpecConstant},
    {Op::FunctionCall, readCall},

    {Op::Variable, readVariable},
    {Op::Load, readLoad},
    {Op::Store, readStore},
    {Op::CopyMemory, readCopyMemory},
    {Op::CopyMemorySized, readCopyMemory},
    {Op::AccessChain, readAccessChain},
    {Op::InBoundsAccessChain, readAccessChain},
    {Op::PtrAccessChain, readAccessChain},
    {Op::InBoundsPtrAccessChain, readAccessChain},
    {Op::GenericPtrMemSemantics, readGetFence},
    {Op::PtrDiff, readPointerDifference},
    {Op::LifetimeStart, readLifetime},
    {Op::LifetimeStop, readLifetime},

    {Op::VectorExtractDynamic, readDynamicExtract},
    {Op::VectorInsertDynamic, readDynamicInsert},
    {Op::VectorShuffle, readShuffle},
    {Op::CompositeConstruct, readConstruct},
    {Op::CompositeExtract, readExtract},
    {Op::CompositeInsert, readInsert},
    {Op::CopyObject, readCopyObject},
    {Op::CopyLogical, readCopyLogical},

    {Op::ConvertFToU, readConversion},
    {Op::ConvertFToS, readConversion},
    {Op::ConvertSToF, readConversion},
    {Op::ConvertUToF, readConversion},
    {Op::UConvert, readConversion},
    {Op::SConvert, readConversion},
    {Op::FConvert, readConversion},
    {Op::SatConvertSToU, readConversion},
    {Op::SatConvertUToS, readConversion},
    {Op::ConvertPtrToU, readPointerConversion},
    {Op::ConvertUToPtr, readPointerConversion},
    {Op::PtrCastToGeneric, readAddressSpaceCast},
    {Op::GenericCastToPtr, readAddressSpaceCast},
    {Op::PtrCastToCrossWorkgroupINTEL, readAddressSpaceCast},
    {Op::CrossWorkgroupCastToPtrINTEL, readAddressSpaceCast},
    {Op::GenericCastToPtrExplicit, readBuiltin},
    {Op::Bitcast, readBitcast},

    {Op::SNegate, readUnary},
    {Op::FNegate, readUnary},
    {Op::Not, readUnary},
    {Op::LogicalNot, readUnary},
    {Op::SMod, readModulo},
    {Op::FMod, readModulo},
    {Op::Select, readSelect},
    {Op::IAddCarry, readCarry},
    {Op::ISubBorrow, readCarry},
    {Op::UMulExtended, readWideMultiply},
    {Op::SMulExtended, readWideMultiply},
    {Op::VectorTimesScalar, readTimesScalar},
    {Op::MatrixTimesScalar, readTimesScalar},
    {Op::VectorTimesMatrix, readMatrixProduct},
    {Op::MatrixTimesVector, readMatrixProduct},
    {Op::MatrixTimesMatrix, readMatrixProduct},
    {Op::OuterProduct, readMatrixProduct},
    {Op::Transpose, readTranspose},
    {Op::Dot, readBuiltin},

    {Op::Any, readAnyOrAll},
    {Op::All, readAnyOrAll},
    {Op::IsNan, readBuiltin},
    {Op::IsInf, readBuiltin},
    {Op::IsFinite, readBuiltin},
    {Op::IsNormal, readBuiltin},
    {Op::SignBitSet, readBuiltin},
    {Op::BitFieldInsert, readBuiltin},
    {Op::BitFieldSExtract, readBuiltin},
    {Op::BitFieldUExtract, readBuiltin},
    {Op::BitReverse, readBitReverse},
    {Op::BitCount, readBitCount},

    {Op::SampledImage, readSampledImage},
    {Op::Image, readImageOfSampled},
    {Op::ImageSampleExplicitLod, readImageRead},
    {Op::ImageRead, readImageRead},
    {Op::ImageFetch, readImageRead},
    {Op::ImageWrite, readImageWrite},
    {Op::ImageQuerySize, readImageSize},
    {Op::ImageQuerySizeLod, readImageSize},
    {Op::ImageQueryFormat, readChannelQuery},
    {Op::ImageQueryOrder, readChannelQuery},
    {Op::ControlBarrier, readBarrier},
    {Op::MemoryBarrier, readBarrier},

    {Op::EnqueueKernel, readBlockCall},
    {Op::GetKernelNDrangeSubGroupCount, readBlockCall},
    {Op::GetKernelNDrangeMaxSubGroupSize, readBlockCall},
    {Op::GetKernelWorkGroupSize, readBlockCall},
    {Op::GetKernelPreferredWorkGroupSizeMultiple, readBlockCall},
    {Op::GetKernelLocalSizeForSubgroupCount, readBlockCall},
    {Op::GetKernelMaxNumSubgroups, readBlockCall},
    {Op::BuildNDRange, readNDRange},

    {Op::Phi, readPhi},
    {Op::LoopMerge, readMerge},
    {Op::LoopControlINTEL, readMerge},
    {Op::SelectionMerge, readMerge},
    {Op::Branch, readBranch},
    {Op::BranchConditional, readBranch},
    {Op::Switch, readSwitch},
    {Op::Return, readReturn},
    {Op::ReturnValue, readReturn},
    {Op::Unreachable, readUnreachable},

    {Op::AbortKHR, readAbort},
    {Op::PoisonKHR, readUndef},
    {Op::FreezeKHR, readFreeze},
    {Op::AssumeTrueKHR, readAssume},
    {Op::ExpectKHR, readExpect},
    {Op::ArithmeticFenceEXT, readArithmeticFence},
    {Op::FmaKHR, readFma},
    {Op::CompositeConstructReplicateEXT, readReplicate},
    {Op::ControlBarrierArriveINTEL, readBarrier},
    {Op::ControlBarrierWaitINTEL, readBarrier},
    {Op::CooperativeMatrixLengthKHR, readMatrixLength},
    {Op::VmeImageINTEL, readSampledImage},
    {Op::VariableLengthArrayINTEL, readVariableLengthArray},
    {Op::UntypedVariableLengthArrayINTEL, readVariableLengthArray},
    {Op::SaveMemoryINTEL, readSaveMemory},
    {Op::RestoreMemoryINTEL, readRestoreMemory},
    {Op::FunctionPointerCallINTEL, readIndirectCall},
    {Op::AsmCallINTEL, readAssemblyCall},
    {Op::MaskedGatherINTEL, readGather},
    {Op::MaskedScatterINTEL, readScatter},
    {Op::UntypedVariableKHR, readVariable},
    {Op::UntypedAccessChainKHR, readAccessChain},
    {Op::UntypedInBoundsAccessChainKHR, readAccessChain},
    {Op::UntypedPtrAccessChainKHR, readAccessChain},
    {Op::UntypedInBoundsPtrAccessChainKHR, readAccessChain},
    {Op::UntypedPrefetchKHR, readUntypedPrefetch},
    {Op::UntypedGroupAsyncCopyKHR, readUntypedAsyncCopy},
    {Op::FPGARegINTEL, readFPGAReg},
};

static constexpr OpClass BuiltinClasses[] = {
    OpClass::Barrier, OpClass::DeviceSideEnqueue, OpClass::Group,
    OpClass::Image,   OpClass::NonUniform,        OpClass::Pipe,
};

/// The core opcodes are below this, and those of extensions far above.
static constexpr unsigned NumCoreOpcodes = 512;

static constexpr std::array<Handler *, NumCoreOpcodes> CoreHandlers = [] {
  std::array<Handler *, NumCoreOpcodes> Table{};
  auto AddAll = [&](const auto &Rows, Handler *Read) {
    for (const auto &Row : Rows)
      Table[spv::word(Row.Opcode)] = Read;
  };
  AddAll(BinaryOperations, readBinary);
  AddAll(LogicalOperations, readBinary);
  AddAll(Comparisons, readCompare);
  AddAll(LogicalComparisons, readCompare);
  AddAll(PointerComparisons, readCompare);
  for (const HandlerRow &Row : Handlers)
    if (spv::word(Row.Opcode) < NumCoreOpcodes)
      Table[spv::word(Row.Opcode)] = Row.Read;
  return Table;
}();

Handler *spirv::handlerOf(Op Opcode) {
  bool IsCore = spv::word(Opcode) < NumCoreOpcodes;
  if (IsCore && CoreHandlers[spv::word(Opcode)])
    return CoreHandlers[spv::word(Opcode)];
  if (const HandlerRow *Row =
          IsCore ? nullptr : findRow(Handlers, &HandlerRow::Opcode, Opcode))
    return Row->Read;

  const spv::Entry &Info = spv::infoOf(Opcode);
  if (!spv::AnyOpenCL.has(Opcode))
    return nullptr;
  if (Info.Class == OpClass::Atomic)
    return readAtomic;
  if (isAvcInstruction(Opcode))
    return readAvcInstruction;
  if (!arbitraryPrecisionName(Opcode).empty())
    return readArbitraryPrecision;
  bool IsBuiltin =
      IsCore ? is_contained(BuiltinClasses, Info.Class) : isCallable(Opcode);
  return IsBuiltin ? readBuiltin : nullptr;
}

bool spirv::isIgnorable(const spv::Module &SPV, const spv::Instruction &I) {
  if (spv::isExtInst(I.Opcode))
    return is_contained({spv::ExtSet::DebugInfo, spv::ExtSet::NonSemantic},
                        SPV.setOf(I[0]));
  // A continuation is read with the instruction that it continues.
  return spv::isContinuation(I.Opcode) || I.Opcode == Op::Line ||
         I.Opcode == Op::NoLine || I.Opcode == Op::Nop;
}

Treatment spirv::treatmentOf(Op Opcode) {
  if (!spv::AnyOpenCL.has(Opcode))
    return Treatment::GraphicsOnly;
  // What stands outside blocks is read by class, or gives them their structure.
  const spv::Entry &Info = spv::infoOf(Opcode);
  bool IsStructure =
      is_contained({Op::Nop, Op::Label, Op::ConstantPipeStorage}, Opcode) ||
      is_contained({OpClass::Annotation, OpClass::ConstantCreation,
                    OpClass::Debug, OpClass::Extension, OpClass::Function,
                    OpClass::ModeSetting, OpClass::TypeDeclaration},
                   Info.Class);
  if (spv::word(Opcode) >= NumCoreOpcodes)
    IsStructure = Info.Class == OpClass::Annotation ||
                  (spv::declaresType(Opcode) && Info.HasResult) ||
                  Opcode == Op::ConstantFunctionPointerINTEL ||
                  isReplicatedConstant(Opcode) || declaresAssembly(Opcode) ||
                  spv::isContinuation(Opcode) ||
                  (Opcode >= Op::AliasDomainDeclINTEL &&
                   Opcode <= Op::AliasScopeListDeclINTEL);
  return IsStructure || handlerOf(Opcode) ? Treatment::Translated
                                          : Treatment::Unsupported;
}
