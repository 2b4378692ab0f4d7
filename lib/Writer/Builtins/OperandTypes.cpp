//===- OperandTypes.cpp - Check the types of a builtin --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The grammar says how many operands an instruction has, but not of which
// types. A call that gets them wrong must fail, not make an invalid module.
//
//===----------------------------------------------------------------------===//

#include "Writer/Builtins/BuiltinCall.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;

namespace {

enum Kind : uint8_t {
  /// Not checked, like a literal or a scope.
  Any,
  /// The result's type, or that of the operand before.
  Same,
  Previous,
  /// A vector of the result's type.
  Components,
  /// A constant integer.
  Known,
  /// One that is a power of two.
  Power,
  // Scalars.
  Bool,
  Int,
  Int32,
  Size,
  // Scalars or vectors.
  Bools,
  Ints,
  Floats,
  Numbers,
  /// Four 32-bit integers.
  Ballot,
  /// Scalars or vectors, with as many lanes as the result.
  IntLanes,
  Int16Lanes,
  FloatLanes,
  Float32Lanes,
  Pointer,
  Image,
  SampledImage,
  Sampler,
  Event,
  DeviceEvent,
  Queue,
  Pipe,
  ReserveId,
};

struct TypesRow {
  /// A range of opcodes.
  Op First, Last;
  Kind Result;
  std::array<Kind, 6> Operands;
};

struct OpaqueRow {
  Kind Expected;
  Op Opcode;
};

} // namespace

// The first row that has an opcode counts.
// clang-format off
static constexpr TypesRow Rows[] = {
  {Op::ConvertFToU, Op::ConvertFToS, Ints, {FloatLanes}},
  {Op::ConvertSToF, Op::ConvertUToF, Floats, {IntLanes}},
  {Op::UConvert, Op::SConvert, Ints, {IntLanes}},
  {Op::FConvert, Op::FConvert, Floats, {FloatLanes}},
  {Op::SatConvertSToU, Op::SatConvertUToS, Ints, {IntLanes}},
  {Op::ConvertFToBF16INTEL, Op::ConvertFToBF16INTEL, Int16Lanes, {Float32Lanes}},
  {Op::ConvertBF16ToFINTEL, Op::ConvertBF16ToFINTEL, Float32Lanes, {Int16Lanes}},
  {Op::RoundFToTF32INTEL, Op::RoundFToTF32INTEL, Float32Lanes, {Same}},
  {Op::ConvertHandleToImageINTEL, Op::ConvertHandleToSampledImageINTEL, Any, {Size}},
  {Op::PtrCastToGeneric, Op::GenericCastToPtrExplicit, Pointer, {Pointer}},
  {Op::GenericPtrMemSemantics, Op::GenericPtrMemSemantics, Int32, {Pointer}},

  {Op::SNegate, Op::SNegate, Ints, {Same}},
  {Op::FNegate, Op::FNegate, Floats, {Same}},
  {Op::FAdd, Op::FAdd, Floats, {Same, Same}},
  {Op::FSub, Op::FSub, Floats, {Same, Same}},
  {Op::FMul, Op::FMul, Floats, {Same, Same}},
  {Op::FDiv, Op::FDiv, Floats, {Same, Same}},
  {Op::FRem, Op::FMod, Floats, {Same, Same}},
  {Op::IAdd, Op::SMod, Ints, {Same, Same}},
  {Op::IAddCarry, Op::SMulExtended, Any, {Ints, Previous}},
  {Op::FmaKHR, Op::FmaKHR, Floats, {Same, Same, Same}},
  {Op::FSigmoidINTEL, Op::FSigmoidINTEL, Floats, {Same}},
  {Op::Dot, Op::Dot, Floats, {Components, Previous}},
  {Op::SDot, Op::SUDot, Int, {Ints, Previous}},
  {Op::SDotAccSat, Op::SUDotAccSat, Int, {Ints, Previous, Same}},

  {Op::Any, Op::All, Bool, {Bools}},
  {Op::IsNan, Op::Unordered, Bools, {FloatLanes, Previous}},
  {Op::FOrdEqual, Op::FUnordGreaterThanEqual, Bools, {FloatLanes, Previous}},
  {Op::LogicalEqual, Op::LogicalNot, Bools, {Same, Same}},
  {Op::Select, Op::Select, Any, {Bools, Same, Same}},
  {Op::IEqual, Op::SLessThanEqual, Bools, {IntLanes, Previous}},
  {Op::ShiftRightLogical, Op::ShiftLeftLogical, Ints, {Same, IntLanes}},
  {Op::BitwiseOr, Op::Not, Ints, {Same, Same}},
  {Op::BitFieldInsert, Op::BitFieldInsert, Ints, {Same, Same, Int, Int}},
  {Op::BitFieldSExtract, Op::BitReverse, Ints, {Same, Int, Int}},
  {Op::BitCount, Op::BitCount, Ints, {IntLanes}},
  {Op::BitwiseFunctionINTEL, Op::BitwiseFunctionINTEL, Ints, {Same, Same, Same, Known}},

  {Op::SampledImage, Op::SampledImage, SampledImage, {Image, Sampler}},
  {Op::ImageSampleExplicitLod, Op::ImageSampleExplicitLod, Numbers, {SampledImage, Numbers}},
  {Op::ImageRead, Op::ImageRead, Numbers, {Image, Numbers}},
  {Op::ImageWrite, Op::ImageWrite, Any, {Image, Numbers, Numbers}},
  {Op::ImageQueryFormat, Op::ImageQuerySamples, Ints, {Image}},

  {Op::AtomicLoad, Op::AtomicLoad, Numbers, {Pointer}},
  {Op::AtomicExchange, Op::AtomicExchange, Numbers, {Pointer, Any, Any, Same}},
  {Op::AtomicCompareExchange, Op::AtomicCompareExchangeWeak, Int, {Pointer, Any, Any, Any, Same, Same}},
  {Op::AtomicIIncrement, Op::AtomicXor, Int, {Pointer, Any, Any, Same}},
  {Op::AtomicFlagTestAndSet, Op::AtomicFlagTestAndSet, Bool, {Pointer}},
  {Op::AtomicFMinEXT, Op::AtomicFMaxEXT, Floats, {Pointer, Any, Any, Same}},
  {Op::AtomicFAddEXT, Op::AtomicFAddEXT, Floats, {Pointer, Any, Any, Same}},

  {Op::GroupAsyncCopy, Op::GroupAsyncCopy, Event, {Any, Pointer, Pointer, Int, Int, Event}},
  {Op::GroupWaitEvents, Op::GroupWaitEvents, Any, {Any, Int32, Pointer}},
  {Op::GroupAll, Op::GroupAny, Bool, {Any, Bool}},
  {Op::GroupBroadcast, Op::GroupBroadcast, Numbers, {Any, Same, Ints}},
  {Op::GroupFAdd, Op::GroupFMin, Floats, {Any, Any, Same}},
  {Op::GroupFMax, Op::GroupFMax, Floats, {Any, Any, Same}},
  {Op::GroupIAdd, Op::GroupSMax, Ints, {Any, Any, Same}},
  {Op::GroupIMulKHR, Op::GroupLogicalXorKHR, Numbers, {Any, Any, Same}},
  {Op::GroupNonUniformElect, Op::GroupNonUniformAny, Bool, {Any, Bool}},
  {Op::GroupNonUniformAllEqual, Op::GroupNonUniformAllEqual, Bool, {Any, Numbers}},
  {Op::GroupNonUniformBroadcast, Op::GroupNonUniformBroadcastFirst, Numbers, {Any, Same, Int}},
  {Op::GroupNonUniformBallot, Op::GroupNonUniformBallot, Ballot, {Any, Bool}},
  {Op::GroupNonUniformInverseBallot, Op::GroupNonUniformBallotBitExtract, Bool, {Any, Ballot, Int}},
  {Op::GroupNonUniformBallotBitCount, Op::GroupNonUniformBallotBitCount, Int, {Any, Any, Ballot}},
  {Op::GroupNonUniformBallotFindLSB, Op::GroupNonUniformBallotFindMSB, Int, {Any, Ballot}},
  {Op::GroupNonUniformShuffle, Op::GroupNonUniformShuffleDown, Numbers, {Any, Same, Int}},
  {Op::GroupNonUniformIAdd, Op::GroupNonUniformLogicalXor, Numbers, {Any, Any, Same, Power}},
  {Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadSwap, Numbers, {Any, Same, Int}},
  {Op::GroupNonUniformRotateKHR, Op::GroupNonUniformRotateKHR, Numbers, {Any, Same, Int, Power}},
  {Op::SubgroupShuffleDownINTEL, Op::SubgroupShuffleUpINTEL, Numbers, {Same, Same, Int32}},
  {Op::SubgroupShuffleINTEL, Op::SubgroupShuffleXorINTEL, Numbers, {Same, Int32}},
  {Op::ReadClockKHR, Op::ReadClockKHR, Ints, {}},

  {Op::ReadPipe, Op::WritePipe, Int32, {Pipe, Pointer, Int32, Int32}},
  {Op::ReservedReadPipe, Op::ReservedWritePipe, Int32, {Pipe, ReserveId, Int32, Pointer, Int32, Int32}},
  {Op::ReserveReadPipePackets, Op::ReserveWritePipePackets, ReserveId, {Pipe, Int32, Int32, Int32}},
  {Op::CommitReadPipe, Op::CommitWritePipe, Any, {Pipe, ReserveId, Int32, Int32}},
  {Op::IsValidReserveId, Op::IsValidReserveId, Bool, {ReserveId}},
  {Op::GetNumPipePackets, Op::GetMaxPipePackets, Int32, {Pipe, Int32, Int32}},
  {Op::GroupReserveReadPipePackets, Op::GroupReserveWritePipePackets, ReserveId, {Any, Pipe, Int32, Int32, Int32}},
  {Op::GroupCommitReadPipe, Op::GroupCommitWritePipe, Any, {Any, Pipe, ReserveId, Int32, Int32}},

  {Op::EnqueueMarker, Op::EnqueueMarker, Int32, {Queue, Int32, Pointer, Pointer}},
  {Op::EnqueueKernel, Op::EnqueueKernel, Int32, {Queue, Int32, Any, Int32, Pointer, Pointer}},
  {Op::GetKernelNDrangeSubGroupCount, Op::GetKernelPreferredWorkGroupSizeMultiple, Int32, {}},
  {Op::RetainEvent, Op::ReleaseEvent, Any, {DeviceEvent}},
  {Op::CreateUserEvent, Op::CreateUserEvent, DeviceEvent, {}},
  {Op::IsValidEvent, Op::IsValidEvent, Bool, {DeviceEvent}},
  {Op::SetUserEventStatus, Op::SetUserEventStatus, Any, {DeviceEvent, Int32}},
  {Op::CaptureEventProfilingInfo, Op::CaptureEventProfilingInfo, Any, {DeviceEvent, Int32, Pointer}},
  {Op::GetDefaultQueue, Op::GetDefaultQueue, Queue, {}},
};
// clang-format on

static constexpr OpaqueRow Opaques[] = {
    {Pointer, Op::TypePointer},
    {Pointer, Op::TypeUntypedPointerKHR},
    {Image, Op::TypeImage},
    {SampledImage, Op::TypeSampledImage},
    {Sampler, Op::TypeSampler},
    {Event, Op::TypeEvent},
    {DeviceEvent, Op::TypeDeviceEvent},
    {Queue, Op::TypeQueue},
    {Pipe, Op::TypePipe},
    {ReserveId, Op::TypeReserveId},
};

/// The length of a vector, or the form of a cooperative matrix, which takes
/// part in arithmetic as a vector does. Empty for any other type.
static ArrayRef<spv::Word> lanesIn(const spv::Instruction &T) {
  return T.Opcode == Op::TypeVector || T.Opcode == Op::TypeCooperativeMatrixKHR
             ? T.from(1)
             : ArrayRef<spv::Word>();
}

static spv::Word pointerWidth(const spv::Module &M) {
  auto Model =
      M.section(spv::Section::MemoryModel).front().as<spv::AddressingModel>(0);
  return Model == spv::AddressingModel::Physical32 ? 32 : 64;
}

static bool isOfKind(const spv::Module &M, const spv::Instruction &T,
                     Kind Expected) {
  if (Expected >= Pointer)
    return any_of(Opaques, [&](OpaqueRow Row) {
      return Row.Expected == Expected && Row.Opcode == T.Opcode;
    });
  if (Expected == Ballot)
    return T.Opcode == Op::TypeVector && T[1] == 4 &&
           isOfKind(M, *M.find(T[0]), Int32);
  const spv::Instruction &Element =
      Expected >= Bools && !lanesIn(T).empty() ? *M.find(T[0]) : T;
  if (Element.Opcode == Op::TypeInt)
    return is_contained({Int, Ints, IntLanes, Numbers}, Expected) ||
           (Expected == Int16Lanes && Element[0] == 16) ||
           (Expected == Int32 && Element[0] == 32) ||
           (Expected == Size && Element[0] == pointerWidth(M));
  if (Element.Opcode == Op::TypeFloat)
    return is_contained({Floats, FloatLanes, Numbers}, Expected) ||
           (Expected == Float32Lanes && Element[0] == 32);
  return Element.Opcode == Op::TypeBool &&
         is_contained({Bool, Bools, Numbers}, Expected);
}

/// What the table cannot say, of operands whose kinds have been checked.
static bool meetsOwnRules(const spv::Module &M, Op Opcode,
                          const spv::Instruction *Result,
                          ArrayRef<spv::Word> Operands) {
  using spv::StorageClass;
  auto ClassOf = [&](size_t Index) {
    return M.typeOf(Operands[Index])->as<StorageClass>(0);
  };
  if (spv::isDotProduct(Opcode)) {
    // A last operand says how a scalar packs its components.
    const spv::Instruction &T = *M.typeOf(Operands[0]);
    bool IsPacked = Operands.size() == spv::operandsOf(Opcode).size();
    return IsPacked ? isOfKind(M, T, Int32)
                    : T.Opcode == Op::TypeVector &&
                          (*M.find(T[0]))[0] <= (*Result)[0];
  }
  switch (Opcode) {
  case Op::GenericCastToPtrExplicit:
    return ClassOf(0) == StorageClass::Generic && (*Result)[0] == Operands[1];
  case Op::ReadClockKHR:
    return Result->Opcode == Op::TypeVector
               ? (*Result)[1] == 2 && isOfKind(M, *M.find((*Result)[0]), Int32)
               : (*Result)[0] == 64;
  case Op::GroupAsyncCopy:
    return is_contained({ClassOf(1), ClassOf(2)}, StorageClass::Workgroup) &&
           is_contained({ClassOf(1), ClassOf(2)}, StorageClass::CrossWorkgroup);
  default:
    return true;
  }
}

bool spirv::hasOperandTypes(const spv::Module &M, Op Opcode, spv::Id ResultType,
                            ArrayRef<spv::Word> Operands) {
  const TypesRow *Row = find_if(Rows, [&](const TypesRow &R) {
    return Opcode >= R.First && Opcode <= R.Last;
  });
  if (Row == std::end(Rows))
    return true;
  const spv::Instruction *Result = M.find(ResultType), *Before = nullptr;
  if (Row->Result != Any && !(Result && isOfKind(M, *Result, Row->Result)))
    return false;

  auto Fits = [&](Kind Expected, spv::Id Operand, const spv::Instruction &T) {
    if (Expected == Same || Expected == Previous)
      return &T == (Expected == Same ? Result : Before);
    if (Expected == Components)
      return T.Opcode == Op::TypeVector && T[0] == ResultType;
    if (Expected == Known || Expected == Power) {
      const spv::Instruction *Number = M.find(Operand, Op::Constant);
      // A cluster size may also be left to specialisation.
      return isOfKind(M, T, Int) &&
             (Number ? Expected == Known || isPowerOf2_32((*Number)[0])
                     : Expected == Power && M.find(Operand, Op::SpecConstant));
    }
    return isOfKind(M, T, Expected) &&
           (Expected < IntLanes || Expected >= Pointer ||
            lanesIn(T) == lanesIn(*Result));
  };
  for (auto [Expected, Operand] : zip(Row->Operands, Operands)) {
    if (Expected == Any)
      continue;
    const spv::Instruction *T = M.typeOf(Operand);
    if (!T || !Fits(Expected, Operand, *T))
      return false;
    Before = T;
  }
  return meetsOwnRules(M, Opcode, Result, Operands);
}
