//===- DirectBuiltins.cpp - Builtins that are one instruction -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/DirectBuiltins.h"
#include "IRUtils/Shapes.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Op;
using Rule = OperandRule;

template <typename Enum>
static constexpr Rule implied(Rule::Source From, Enum Value) {
  return {From, Rule::Any, Rule::Plain, spv::word(Value)};
}

// Arguments of any type, declared in the given way.
static constexpr Rule Arg{Rule::Argument};
static constexpr Rule AsUInt{Rule::Argument, Rule::Any, Rule::AsUnsigned};
static constexpr Rule AsConst{Rule::Argument, Rule::Any, Rule::PointsToConst};
static constexpr Rule AsVoid{Rule::Argument, Rule::Any, Rule::PointsToVoid};
static constexpr Rule Cond{Rule::Condition};
static constexpr Rule LocalId{Rule::Coordinates, Rule::Any, Rule::AsUnsigned};

// Arguments that select an overload.
static constexpr Rule Int{Rule::Argument, Rule::Integer};
static constexpr Rule IntAsUInt{Rule::Argument, Rule::Integer,
                                Rule::AsUnsigned};
static constexpr Rule SInt{Rule::Argument, Rule::Signed};
static constexpr Rule UInt{Rule::Argument, Rule::Unsigned, Rule::AsUnsigned};
static constexpr Rule Float{Rule::Argument, Rule::Float};
static constexpr Rule Image{Rule::Argument, Rule::Image};
static constexpr Rule ReadEnd{Rule::Argument, Rule::ReadOnlyPipe};
static constexpr Rule UIntPtr{Rule::Argument, Rule::Pointer, Rule::AsUnsigned};
static constexpr Rule ConstUIntPtr{Rule::Argument, Rule::Pointer,
                                   Rule::AsUnsigned | Rule::PointsToConst};

// Operands that the name implies.
static constexpr Rule Device = implied(Rule::Constant, spv::Scope::Device);
static constexpr Rule Work = implied(Rule::Constant, spv::Scope::Workgroup);
static constexpr Rule Sub = implied(Rule::Constant, spv::Scope::Subgroup);
static constexpr Rule UnitStride = implied(Rule::SizeConstant, 1);
static constexpr Rule Reduce =
    implied(Rule::Literal, spv::GroupOperation::Reduce);
static constexpr Rule Inclusive =
    implied(Rule::Literal, spv::GroupOperation::InclusiveScan);
static constexpr Rule Exclusive =
    implied(Rule::Literal, spv::GroupOperation::ExclusiveScan);
static constexpr Rule Clustered =
    implied(Rule::Literal, spv::GroupOperation::ClusteredReduce);
static constexpr Rule Packed =
    implied(Rule::Literal, spv::PackedVectorFormat::PackedVectorFormat4x8Bit);
static constexpr Rule ToGlobal =
    implied(Rule::Literal, spv::StorageClass::CrossWorkgroup);
static constexpr Rule ToLocal =
    implied(Rule::Literal, spv::StorageClass::Workgroup);
static constexpr Rule ToPrivate =
    implied(Rule::Literal, spv::StorageClass::Function);

static constexpr auto Same = DirectBuiltin::Same;
static constexpr auto Bool = DirectBuiltin::Condition;
static constexpr auto Relational = DirectBuiltin::Relational;
static constexpr auto Vector = DirectBuiltin::Vector;
static constexpr auto Swapped = DirectBuiltin::Swapped;
static constexpr auto Rotated = DirectBuiltin::Rotated;

// clang-format off
#define SCANS(Prefix, Scope, Name, Opcode, Result, Value)                      \
  {Prefix "reduce_" Name, Opcode, Result, {Scope, Reduce, Value}},             \
  {Prefix "scan_inclusive_" Name, Opcode, Result, {Scope, Inclusive, Value}},  \
  {Prefix "scan_exclusive_" Name, Opcode, Result, {Scope, Exclusive, Value}}

#define UNIFORM(Name, Opcode, Result, Value)                                   \
  SCANS("work_group_", Work, Name, Opcode, Result, Value),                     \
  SCANS("sub_group_", Sub, Name, Opcode, Result, Value)

#define NON_UNIFORM(Name, Opcode, Result, Value)                               \
  SCANS("sub_group_non_uniform_", Sub, Name, Opcode, Result, Value),           \
  {"sub_group_clustered_reduce_" Name, Opcode, Result, {Sub, Clustered, Value, AsUInt}}

static constexpr DirectBuiltin Rows[] = {
  // Relational functions. SPIR-V 1.6 has no OpLessOrGreater.
  {"isequal", Op::FOrdEqual, Relational, {Float, Float}},
  {"isnotequal", Op::FUnordNotEqual, Relational, {Float, Float}},
  {"isgreater", Op::FOrdGreaterThan, Relational, {Float, Float}},
  {"isgreaterequal", Op::FOrdGreaterThanEqual, Relational, {Float, Float}},
  {"isless", Op::FOrdLessThan, Relational, {Float, Float}},
  {"islessequal", Op::FOrdLessThanEqual, Relational, {Float, Float}},
  {"islessgreater", Op::FOrdNotEqual, Relational, {Float, Float}},
  {"isordered", Op::Ordered, Relational, {Float, Float}},
  {"isunordered", Op::Unordered, Relational, {Float, Float}},
  {"isfinite", Op::IsFinite, Relational, {Float}},
  {"isinf", Op::IsInf, Relational, {Float}},
  {"isnan", Op::IsNan, Relational, {Float}},
  {"isnormal", Op::IsNormal, Relational, {Float}},
  {"signbit", Op::SignBitSet, Relational, {Float}},

  // Dot products.
  {"dot", Op::Dot, Same, {Float, Float}},
  {"dot", Op::SDot, Same, {SInt, SInt}},
  {"dot", Op::UDot, Same, {UInt, UInt}},
  {"dot", Op::SUDot, Same, {SInt, UInt}},
  {"dot", Op::SUDot, Same, {UInt, SInt}, Swapped},
  {"dot_acc_sat", Op::SDotAccSat, Same, {SInt, SInt, Arg}},
  {"dot_acc_sat", Op::UDotAccSat, Same, {UInt, UInt, AsUInt}},
  {"dot_acc_sat", Op::SUDotAccSat, Same, {SInt, UInt, Arg}},
  {"dot_acc_sat", Op::SUDotAccSat, Same, {UInt, SInt, Arg}, Swapped},
  {"dot_4x8packed_ss_int", Op::SDot, Same, {AsUInt, AsUInt, Packed}},
  {"dot_4x8packed_uu_uint", Op::UDot, Same, {AsUInt, AsUInt, Packed}},
  {"dot_4x8packed_su_int", Op::SUDot, Same, {AsUInt, AsUInt, Packed}},
  {"dot_4x8packed_us_int", Op::SUDot, Same, {AsUInt, AsUInt, Packed}, Swapped},
  {"dot_acc_sat_4x8packed_ss_int", Op::SDotAccSat, Same, {AsUInt, AsUInt, Arg, Packed}},
  {"dot_acc_sat_4x8packed_uu_uint", Op::UDotAccSat, Same, {AsUInt, AsUInt, AsUInt, Packed}},
  {"dot_acc_sat_4x8packed_su_int", Op::SUDotAccSat, Same, {AsUInt, AsUInt, Arg, Packed}},
  {"dot_acc_sat_4x8packed_us_int", Op::SUDotAccSat, Same, {AsUInt, AsUInt, Arg, Packed}, Swapped},

  // Bits.
  {"bitfield_insert", Op::BitFieldInsert, Same, {Int, Int, AsUInt, AsUInt}},
  {"bitfield_extract_signed", Op::BitFieldSExtract, Same, {Int, AsUInt, AsUInt}},
  {"bitfield_extract_unsigned", Op::BitFieldUExtract, Same, {Int, AsUInt, AsUInt}},
  {"bit_reverse", Op::BitReverse, Same, {Int}},
  // The writer finds OpenCL.std's instruction of this name first.
  {"popcount", Op::BitCount, Same, {Int}},

  // Address spaces.
  {"__to_global", Op::GenericCastToPtrExplicit, Same, {Arg, ToGlobal}},
  {"__to_local", Op::GenericCastToPtrExplicit, Same, {Arg, ToLocal}},
  {"__to_private", Op::GenericCastToPtrExplicit, Same, {Arg, ToPrivate}},

  // Asynchronous copies.
  {"async_work_group_strided_copy", Op::GroupAsyncCopy, Same, {Work, UIntPtr, ConstUIntPtr, AsUInt, AsUInt, Arg}},
  {"async_work_group_copy", Op::GroupAsyncCopy, Same, {Work, Arg, AsConst, AsUInt, UnitStride, Arg}},
  {"wait_group_events", Op::GroupWaitEvents, Same, {Work, Arg, Arg}},

  // Image queries that need no arithmetic.
  {"get_image_num_samples", Op::ImageQuerySamples, Same, {Image}},
  {"get_image_num_mip_levels", Op::ImageQueryLevels, Same, {Image}},

  // Functions of a whole group.
  {"work_group_all", Op::GroupAll, Bool, {Work, Cond}},
  {"work_group_any", Op::GroupAny, Bool, {Work, Cond}},
  {"work_group_broadcast", Op::GroupBroadcast, Same, {Work, AsUInt, LocalId}},
  {"sub_group_all", Op::GroupAll, Bool, {Sub, Cond}},
  {"sub_group_any", Op::GroupAny, Bool, {Sub, Cond}},
  {"sub_group_broadcast", Op::GroupBroadcast, Same, {Sub, AsUInt, AsUInt}},
  UNIFORM("add", Op::GroupIAdd, Same, Int),
  UNIFORM("add", Op::GroupFAdd, Same, Float),
  UNIFORM("min", Op::GroupSMin, Same, SInt),
  UNIFORM("min", Op::GroupUMin, Same, UInt),
  UNIFORM("min", Op::GroupFMin, Same, Float),
  UNIFORM("max", Op::GroupSMax, Same, SInt),
  UNIFORM("max", Op::GroupUMax, Same, UInt),
  UNIFORM("max", Op::GroupFMax, Same, Float),
  UNIFORM("mul", Op::GroupIMulKHR, Same, Int),
  UNIFORM("mul", Op::GroupFMulKHR, Same, Float),
  // Runtimes that consume SPIR-V define these three, and not OpenCL C's names.
  UNIFORM("bitwise_and", Op::GroupBitwiseAndKHR, Same, Int),
  UNIFORM("bitwise_or", Op::GroupBitwiseOrKHR, Same, Int),
  UNIFORM("bitwise_xor", Op::GroupBitwiseXorKHR, Same, Int),
  UNIFORM("and", Op::GroupBitwiseAndKHR, Same, Int),
  UNIFORM("or", Op::GroupBitwiseOrKHR, Same, Int),
  UNIFORM("xor", Op::GroupBitwiseXorKHR, Same, Int),
  UNIFORM("logical_and", Op::GroupLogicalAndKHR, Bool, Cond),
  UNIFORM("logical_or", Op::GroupLogicalOrKHR, Bool, Cond),
  UNIFORM("logical_xor", Op::GroupLogicalXorKHR, Bool, Cond),

  // Functions of the active work-items in a sub-group.
  {"sub_group_elect", Op::GroupNonUniformElect, Bool, {Sub}},
  {"sub_group_non_uniform_all", Op::GroupNonUniformAll, Bool, {Sub, Cond}},
  {"sub_group_non_uniform_any", Op::GroupNonUniformAny, Bool, {Sub, Cond}},
  {"sub_group_non_uniform_all_equal", Op::GroupNonUniformAllEqual, Bool, {Sub, Arg}},
  {"sub_group_non_uniform_broadcast", Op::GroupNonUniformBroadcast, Same, {Sub, AsUInt, AsUInt}},
  {"sub_group_broadcast_first", Op::GroupNonUniformBroadcastFirst, Same, {Sub, AsUInt}},
  {"sub_group_ballot", Op::GroupNonUniformBallot, Same, {Sub, Cond}},
  {"sub_group_inverse_ballot", Op::GroupNonUniformInverseBallot, Bool, {Sub, AsUInt}},
  {"sub_group_ballot_bit_extract", Op::GroupNonUniformBallotBitExtract, Bool, {Sub, AsUInt, AsUInt}},
  {"sub_group_ballot_bit_count", Op::GroupNonUniformBallotBitCount, Same, {Sub, Reduce, AsUInt}},
  {"sub_group_ballot_inclusive_scan", Op::GroupNonUniformBallotBitCount, Same, {Sub, Inclusive, AsUInt}},
  {"sub_group_ballot_exclusive_scan", Op::GroupNonUniformBallotBitCount, Same, {Sub, Exclusive, AsUInt}},
  {"sub_group_ballot_find_lsb", Op::GroupNonUniformBallotFindLSB, Same, {Sub, AsUInt}},
  {"sub_group_ballot_find_msb", Op::GroupNonUniformBallotFindMSB, Same, {Sub, AsUInt}},
  {"sub_group_shuffle", Op::GroupNonUniformShuffle, Same, {Sub, Arg, AsUInt}},
  {"sub_group_shuffle_xor", Op::GroupNonUniformShuffleXor, Same, {Sub, Arg, AsUInt}},
  {"sub_group_shuffle_up", Op::GroupNonUniformShuffleUp, Same, {Sub, Arg, AsUInt}},
  {"sub_group_shuffle_down", Op::GroupNonUniformShuffleDown, Same, {Sub, Arg, AsUInt}},
  {"sub_group_rotate", Op::GroupNonUniformRotateKHR, Same, {Sub, Arg, Arg}},
  {"sub_group_clustered_rotate", Op::GroupNonUniformRotateKHR, Same, {Sub, Arg, Arg, AsUInt}},
  NON_UNIFORM("add", Op::GroupNonUniformIAdd, Same, Int),
  NON_UNIFORM("add", Op::GroupNonUniformFAdd, Same, Float),
  NON_UNIFORM("mul", Op::GroupNonUniformIMul, Same, Int),
  NON_UNIFORM("mul", Op::GroupNonUniformFMul, Same, Float),
  NON_UNIFORM("min", Op::GroupNonUniformSMin, Same, SInt),
  NON_UNIFORM("min", Op::GroupNonUniformUMin, Same, UInt),
  NON_UNIFORM("min", Op::GroupNonUniformFMin, Same, Float),
  NON_UNIFORM("max", Op::GroupNonUniformSMax, Same, SInt),
  NON_UNIFORM("max", Op::GroupNonUniformUMax, Same, UInt),
  NON_UNIFORM("max", Op::GroupNonUniformFMax, Same, Float),
  NON_UNIFORM("and", Op::GroupNonUniformBitwiseAnd, Same, Int),
  NON_UNIFORM("or", Op::GroupNonUniformBitwiseOr, Same, Int),
  NON_UNIFORM("xor", Op::GroupNonUniformBitwiseXor, Same, Int),
  NON_UNIFORM("logical_and", Op::GroupNonUniformLogicalAnd, Bool, Cond),
  NON_UNIFORM("logical_or", Op::GroupNonUniformLogicalOr, Bool, Cond),
  NON_UNIFORM("logical_xor", Op::GroupNonUniformLogicalXor, Bool, Cond),

  // Pipes. Clang appends the size and the alignment of a packet.
  {"__read_pipe_2", Op::ReadPipe, Same, {Arg, Arg, Arg, Arg}},
  {"__write_pipe_2", Op::WritePipe, Same, {Arg, Arg, Arg, Arg}},
  {"__read_pipe_4", Op::ReservedReadPipe, Same, {Arg, Arg, Arg, Arg, Arg, Arg}},
  {"__write_pipe_4", Op::ReservedWritePipe, Same, {Arg, Arg, Arg, Arg, Arg, Arg}},
  {"__reserve_read_pipe", Op::ReserveReadPipePackets, Same, {Arg, Arg, Arg, Arg}},
  {"__reserve_write_pipe", Op::ReserveWritePipePackets, Same, {Arg, Arg, Arg, Arg}},
  {"__commit_read_pipe", Op::CommitReadPipe, Same, {Arg, Arg, Arg, Arg}},
  {"__commit_write_pipe", Op::CommitWritePipe, Same, {Arg, Arg, Arg, Arg}},
  {"__work_group_reserve_read_pipe", Op::GroupReserveReadPipePackets, Same, {Work, Arg, Arg, Arg, Arg}},
  {"__work_group_reserve_write_pipe", Op::GroupReserveWritePipePackets, Same, {Work, Arg, Arg, Arg, Arg}},
  {"__work_group_commit_read_pipe", Op::GroupCommitReadPipe, Same, {Work, Arg, Arg, Arg, Arg}},
  {"__work_group_commit_write_pipe", Op::GroupCommitWritePipe, Same, {Work, Arg, Arg, Arg, Arg}},
  {"__sub_group_reserve_read_pipe", Op::GroupReserveReadPipePackets, Same, {Sub, Arg, Arg, Arg, Arg}},
  {"__sub_group_reserve_write_pipe", Op::GroupReserveWritePipePackets, Same, {Sub, Arg, Arg, Arg, Arg}},
  {"__sub_group_commit_read_pipe", Op::GroupCommitReadPipe, Same, {Sub, Arg, Arg, Arg, Arg}},
  {"__sub_group_commit_write_pipe", Op::GroupCommitWritePipe, Same, {Sub, Arg, Arg, Arg, Arg}},
  {"__get_pipe_num_packets_ro", Op::GetNumPipePackets, Same, {ReadEnd, Arg, Arg}},
  {"__get_pipe_num_packets_wo", Op::GetNumPipePackets, Same, {Arg, Arg, Arg}},
  {"__get_pipe_max_packets_ro", Op::GetMaxPipePackets, Same, {ReadEnd, Arg, Arg}},
  {"__get_pipe_max_packets_wo", Op::GetMaxPipePackets, Same, {Arg, Arg, Arg}},
  {"__read_pipe_2_bl", Op::ReadPipeBlockingINTEL, Same, {Arg, Arg, Arg, Arg}},
  {"__write_pipe_2_bl", Op::WritePipeBlockingINTEL, Same, {Arg, Arg, Arg, Arg}},
  {"is_valid_reserve_id", Op::IsValidReserveId, Same, {Arg}},

  // Events and queues.
  {"enqueue_marker", Op::EnqueueMarker, Same, {Arg, AsUInt, AsConst, Arg}},
  {"retain_event", Op::RetainEvent, Same, {Arg}},
  {"release_event", Op::ReleaseEvent, Same, {Arg}},
  {"create_user_event", Op::CreateUserEvent, Same, {}},
  {"is_valid_event", Op::IsValidEvent, Same, {Arg}},
  {"set_user_event_status", Op::SetUserEventStatus, Same, {Arg, Arg}},
  {"capture_event_profiling_info", Op::CaptureEventProfilingInfo, Same, {Arg, Arg, AsVoid}},
  {"get_default_queue", Op::GetDefaultQueue, Same, {}},

  // cl_khr_kernel_clock.
  {"clock_read_hilo_device", Op::ReadClockKHR, Vector, {Device}},
  {"clock_read_hilo_work_group", Op::ReadClockKHR, Vector, {Work}},
  {"clock_read_hilo_sub_group", Op::ReadClockKHR, Vector, {Sub}},
  {"clock_read_device", Op::ReadClockKHR, Same, {Device}},
  {"clock_read_work_group", Op::ReadClockKHR, Same, {Work}},
  {"clock_read_sub_group", Op::ReadClockKHR, Same, {Sub}},

  // cl_intel_subgroups.
  {"intel_sub_group_shuffle", Op::SubgroupShuffleINTEL, Same, {Arg, AsUInt}},
  {"intel_sub_group_shuffle_down", Op::SubgroupShuffleDownINTEL, Same, {Arg, Arg, AsUInt}},
  {"intel_sub_group_shuffle_up", Op::SubgroupShuffleUpINTEL, Same, {Arg, Arg, AsUInt}},
  {"intel_sub_group_shuffle_xor", Op::SubgroupShuffleXorINTEL, Same, {Arg, AsUInt}},
  {"intel_sub_group_block_read@#", Op::SubgroupImageBlockReadINTEL, Same, {Image, Arg}},
  {"intel_sub_group_block_read@#", Op::SubgroupBlockReadINTEL, Same, {ConstUIntPtr}},
  {"intel_sub_group_block_write@#", Op::SubgroupImageBlockWriteINTEL, Same, {Image, Arg, AsUInt}},
  {"intel_sub_group_block_write@#", Op::SubgroupBlockWriteINTEL, Same, {UIntPtr, AsUInt}},

  // cl_intel_subgroup_buffer_prefetch.
  {"intel_sub_group_block_prefetch%#", Op::SubgroupBlockPrefetchINTEL, Same, {ConstUIntPtr, {Rule::BytesInName}}},

  // cl_intel_media_block_io.
  {"intel_sub_group_media_block_read%#", Op::SubgroupImageMediaBlockReadINTEL, Same, {Arg, Arg, Arg, Image}, Rotated},
  {"intel_sub_group_media_block_write%#", Op::SubgroupImageMediaBlockWriteINTEL, Same, {Arg, Arg, Arg, AsUInt, Image}, Rotated},

  // cl_intel_bfloat16_conversions.
  {"intel_convert_bfloat16#_as_ushort#", Op::ConvertFToBF16INTEL, Same, {Float}},
  {"intel_convert_as_bfloat16#_float#", Op::ConvertBF16ToFINTEL, Same, {IntAsUInt}},
};
// clang-format on

ArrayRef<DirectBuiltin> spirv::directBuiltins() { return Rows; }

ArrayRef<OperandRule> DirectBuiltin::operands() const {
  return ArrayRef(Rules).take_while(
      [](const Rule &R) { return R.From != Rule::None; });
}

/// By the width in bytes, as a power of two.
static constexpr StringLiteral WidthTags[] = {"_uc", "_us", "_ui", "_ul"};

bool DirectBuiltin::hasName(StringRef BaseName) const {
  // Every function's name is tried on every row, so this rejects most quickly.
  // No row's name starts with a placeholder.
  if (BaseName.empty() || BaseName.front() != Name.front())
    return false;
  for (char C : Name) {
    if (C == '#')
      BaseName = BaseName.drop_while(isDigit);
    else if ((C == '@' || C == '%') &&
             is_contained(WidthTags, BaseName.take_front(3)))
      BaseName = BaseName.drop_front(3);
    else if (C != '@' && !BaseName.consume_front(StringRef(&C, 1)))
      return false;
  }
  return BaseName.empty();
}

std::string DirectBuiltin::nameFor(unsigned Bits, unsigned Lanes) const {
  std::string Result;
  for (char C : Name) {
    if (C == '#' && Lanes)
      Result += utostr(Lanes);
    else if ((C == '%' || (C == '@' && Bits != 32)) && isStandardWidth(Bits))
      Result += WidthTags[Log2_32(Bits / 8)];
    else if (!is_contained({'#', '@', '%'}, C))
      Result += C;
  }
  return Result;
}
