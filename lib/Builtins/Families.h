//===- Families.h - Builtins that need more than a row --------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The facts that the writer's and the reader's handlers for each family share.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_FAMILIES_H
#define LLVM_SPIRV_BUILTINS_FAMILIES_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

//===----------------------------------------------------------------------===//
// Work-item functions
//===----------------------------------------------------------------------===//

struct VariableRow {
  enum Form : uint8_t {
    /// Three size_t, of which the function returns one.
    Sizes,
    Size,
    Int,
    /// Four ints.
    Mask,
  };

  /// Empty if OpenCL C has no such function.
  StringLiteral Name;
  spv::BuiltIn Variable;
  Form Type;
  /// What the function returns for a dimension beyond the third.
  unsigned OutOfRange = 0;
};

inline constexpr VariableRow BuiltinVariables[] = {
    {"get_global_id", spv::BuiltIn::GlobalInvocationId, VariableRow::Sizes},
    {"get_local_id", spv::BuiltIn::LocalInvocationId, VariableRow::Sizes},
    {"get_group_id", spv::BuiltIn::WorkgroupId, VariableRow::Sizes},
    {"get_global_offset", spv::BuiltIn::GlobalOffset, VariableRow::Sizes},
    {"get_global_size", spv::BuiltIn::GlobalSize, VariableRow::Sizes, 1},
    {"get_local_size", spv::BuiltIn::WorkgroupSize, VariableRow::Sizes, 1},
    {"get_enqueued_local_size", spv::BuiltIn::EnqueuedWorkgroupSize,
     VariableRow::Sizes, 1},
    {"get_num_groups", spv::BuiltIn::NumWorkgroups, VariableRow::Sizes, 1},
    {"get_global_linear_id", spv::BuiltIn::GlobalLinearId, VariableRow::Size},
    {"get_local_linear_id", spv::BuiltIn::LocalInvocationIndex,
     VariableRow::Size},
    {"get_work_dim", spv::BuiltIn::WorkDim, VariableRow::Int},
    {"get_sub_group_size", spv::BuiltIn::SubgroupSize, VariableRow::Int},
    {"get_max_sub_group_size", spv::BuiltIn::SubgroupMaxSize, VariableRow::Int},
    {"get_num_sub_groups", spv::BuiltIn::NumSubgroups, VariableRow::Int},
    {"get_enqueued_num_sub_groups", spv::BuiltIn::NumEnqueuedSubgroups,
     VariableRow::Int},
    {"get_sub_group_id", spv::BuiltIn::SubgroupId, VariableRow::Int},
    {"get_sub_group_local_id", spv::BuiltIn::SubgroupLocalInvocationId,
     VariableRow::Int},
    {"get_sub_group_eq_mask", spv::BuiltIn::SubgroupEqMask, VariableRow::Mask},
    {"get_sub_group_ge_mask", spv::BuiltIn::SubgroupGeMask, VariableRow::Mask},
    {"get_sub_group_gt_mask", spv::BuiltIn::SubgroupGtMask, VariableRow::Mask},
    {"get_sub_group_le_mask", spv::BuiltIn::SubgroupLeMask, VariableRow::Mask},
    {"get_sub_group_lt_mask", spv::BuiltIn::SubgroupLtMask, VariableRow::Mask},
};

//===----------------------------------------------------------------------===//
// Atomics
//===----------------------------------------------------------------------===//

struct AtomicRow {
  /// What follows "atomic_" or "atom_" in OpenCL C 1.x, if it has the function.
  StringLiteral Legacy;
  /// What follows "atomic_" in OpenCL C 2.0, less any "_explicit".
  StringLiteral Modern;
  /// The instruction for each class of value; OpNop if there is none.
  spv::Op Signed, Unsigned, Float;
  /// The arguments between the pointer and the order.
  unsigned NumValues = 1;

  bool has(spv::Op Opcode) const {
    return Opcode == Signed || Opcode == Unsigned || Opcode == Float;
  }
};

// clang-format off
inline constexpr AtomicRow AtomicBuiltins[] = {
  {"add", "fetch_add", spv::Op::AtomicIAdd, spv::Op::AtomicIAdd, spv::Op::AtomicFAddEXT},
  {"sub", "fetch_sub", spv::Op::AtomicISub, spv::Op::AtomicISub, spv::Op::AtomicFAddEXT},
  {"min", "fetch_min", spv::Op::AtomicSMin, spv::Op::AtomicUMin, spv::Op::AtomicFMinEXT},
  {"max", "fetch_max", spv::Op::AtomicSMax, spv::Op::AtomicUMax, spv::Op::AtomicFMaxEXT},
  {"and", "fetch_and", spv::Op::AtomicAnd, spv::Op::AtomicAnd, spv::Op::Nop},
  {"or", "fetch_or", spv::Op::AtomicOr, spv::Op::AtomicOr, spv::Op::Nop},
  {"xor", "fetch_xor", spv::Op::AtomicXor, spv::Op::AtomicXor, spv::Op::Nop},
  {"xchg", "exchange", spv::Op::AtomicExchange, spv::Op::AtomicExchange, spv::Op::AtomicExchange},
  {"inc", "", spv::Op::AtomicIIncrement, spv::Op::AtomicIIncrement, spv::Op::Nop, 0},
  {"dec", "", spv::Op::AtomicIDecrement, spv::Op::AtomicIDecrement, spv::Op::Nop, 0},
  {"", "load", spv::Op::AtomicLoad, spv::Op::AtomicLoad, spv::Op::AtomicLoad, 0},
  {"", "store", spv::Op::AtomicStore, spv::Op::AtomicStore, spv::Op::AtomicStore},
  {"", "init", spv::Op::Store, spv::Op::Store, spv::Op::Store},
  {"", "flag_test_and_set", spv::Op::AtomicFlagTestAndSet, spv::Op::AtomicFlagTestAndSet, spv::Op::Nop, 0},
  {"", "flag_clear", spv::Op::AtomicFlagClear, spv::Op::AtomicFlagClear, spv::Op::Nop, 0},
  // OpAtomicCompareExchangeWeak means the same, and left SPIR-V in 1.4.
  {"cmpxchg", "compare_exchange_strong", spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, 2},
  {"", "compare_exchange_weak", spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, spv::Op::AtomicCompareExchange, 2},
};
// clang-format on

//===----------------------------------------------------------------------===//
// Barriers and fences
//===----------------------------------------------------------------------===//

struct BarrierRow {
  StringLiteral Name;
  spv::Op Opcode;
  /// Which work-items wait, and the default scope for memory.
  spv::Scope Scope;
  /// Unless the function has a parameter for it.
  spv::MemorySemantics Ordering;
};

// clang-format off
inline constexpr BarrierRow Barriers[] = {
  {"work_group_barrier", spv::Op::ControlBarrier, spv::Scope::Workgroup, spv::MemorySemantics::SequentiallyConsistent},
  {"sub_group_barrier", spv::Op::ControlBarrier, spv::Scope::Subgroup, spv::MemorySemantics::SequentiallyConsistent},
  {"barrier", spv::Op::ControlBarrier, spv::Scope::Workgroup, spv::MemorySemantics::SequentiallyConsistent},
  {"atomic_work_item_fence", spv::Op::MemoryBarrier, spv::Scope::Workgroup, spv::MemorySemantics::SequentiallyConsistent},
  {"mem_fence", spv::Op::MemoryBarrier, spv::Scope::Workgroup, spv::MemorySemantics::AcquireRelease},
  {"read_mem_fence", spv::Op::MemoryBarrier, spv::Scope::Workgroup, spv::MemorySemantics::Acquire},
  {"write_mem_fence", spv::Op::MemoryBarrier, spv::Scope::Workgroup, spv::MemorySemantics::Release},
  {"intel_work_group_barrier_arrive", spv::Op::ControlBarrierArriveINTEL, spv::Scope::Workgroup, spv::MemorySemantics::Release},
  {"intel_work_group_barrier_wait", spv::Op::ControlBarrierWaitINTEL, spv::Scope::Workgroup, spv::MemorySemantics::Acquire},
};
// clang-format on

//===----------------------------------------------------------------------===//
// Images and samplers
//===----------------------------------------------------------------------===//

/// OpenCL's constants are SPIR-V's plus an offset.
struct ChannelQueryRow {
  StringLiteral Name;
  spv::Op Opcode;
  spv::Word Offset;
};

inline constexpr ChannelQueryRow ChannelQueries[] = {
    {"get_image_channel_order", spv::Op::ImageQueryOrder, 0x10B0},
    {"get_image_channel_data_type", spv::Op::ImageQueryFormat, 0x10D0},
};

/// The functions that return the size of an image in each dimension.
inline constexpr StringLiteral ImageExtents[] = {
    "get_image_width", "get_image_height", "get_image_depth"};

/// Clang calls this with the bits of a sampler literal.
inline constexpr StringLiteral SamplerInitializer =
    "__translate_sampler_initializer";

/// The operands of OpConstantSampler, and the bits of a sampler literal.
struct SamplerLiteral {
  spv::Word Addressing, Normalized, Filter;

  /// A literal that names no filter gets CLK_FILTER_NEAREST.
  static SamplerLiteral fromBits(uint64_t Bits) {
    return {spv::Word(Bits >> 1 & 7), spv::Word(Bits & 1),
            (Bits >> 4 & 3) == 2};
  }
  /// The Khronos translator writes a filter of ~0 for such a literal, which
  /// wraps back to no bits here.
  spv::Word bits() const {
    return Normalized | Addressing << 1 | (Filter + 1) << 4;
  }
};

//===----------------------------------------------------------------------===//
// Device-side enqueue
//===----------------------------------------------------------------------===//

/// A function that clang calls with a block. Its arguments are any leading
/// ones, the block's kernel, its literal, and then any local sizes.
struct BlockCallRow {
  StringLiteral Name;
  spv::Op Opcode;
  unsigned NumLeading;
  /// Whether a count and an array of sizes come last.
  bool HasLocalSizes = false;

  /// The leading arguments of enqueue_kernel without events, and with them.
  static constexpr unsigned Basic = 3, WithEvents = 6;
};

// clang-format off
inline constexpr BlockCallRow BlockCalls[] = {
  {"__enqueue_kernel_basic", spv::Op::EnqueueKernel, BlockCallRow::Basic},
  {"__enqueue_kernel_basic_events", spv::Op::EnqueueKernel, BlockCallRow::WithEvents},
  {"__enqueue_kernel_varargs", spv::Op::EnqueueKernel, BlockCallRow::Basic, true},
  {"__enqueue_kernel_events_varargs", spv::Op::EnqueueKernel, BlockCallRow::WithEvents, true},
  {"__get_kernel_work_group_size_impl", spv::Op::GetKernelWorkGroupSize, 0},
  {"__get_kernel_preferred_work_group_size_multiple_impl", spv::Op::GetKernelPreferredWorkGroupSizeMultiple, 0},
  {"__get_kernel_max_sub_group_size_for_ndrange_impl", spv::Op::GetKernelNDrangeMaxSubGroupSize, 1},
  {"__get_kernel_sub_group_count_for_ndrange_impl", spv::Op::GetKernelNDrangeSubGroupCount, 1},
};
// clang-format on

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_FAMILIES_H
