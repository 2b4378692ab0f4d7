//===- Properties.h - Metadata and attributes of extensions ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A property is metadata or a string attribute whose numbers are the operands
// of a decoration or an execution mode. The grammar says how many there are.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_PROPERTIES_H
#define LLVM_SPIRV_MAPPING_PROPERTIES_H

#include "libSPIRV/Grammar.h"

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace llvm::spirv {

/// Where the IR holds a property.
enum class Carrier : uint8_t {
  FunctionMetadata,
  /// Function metadata with one operand for each argument.
  ArgumentMetadata,
  VariableMetadata,
  FunctionAttribute,
  ResultAttribute,
  ParameterAttribute,
  VariableAttribute,
};

/// What the writer does with a property that the policy forbids.
enum class IfForbidden : uint8_t {
  /// It only guides optimisation.
  LeaveOut,
  Fail,
};

template <typename Enum> struct PropertyRow {
  Carrier In;
  StringLiteral Name;
  Enum Value;
  IfForbidden Otherwise;
  /// The number that says that the property does not hold.
  std::optional<spv::Word> Absent = std::nullopt;
  /// Metadata that holds the second operand, which is zero without it.
  StringLiteral SecondName = "";
};

using DecorationProperty = PropertyRow<spv::Decoration>;
using ModeProperty = PropertyRow<spv::ExecutionMode>;

// clang-format off
inline constexpr DecorationProperty DecorationProperties[] = {
  // SPV_INTEL_fpga_cluster_attributes
  {Carrier::FunctionMetadata, "stall_enable", spv::Decoration::StallEnableINTEL, IfForbidden::LeaveOut, 0},
  {Carrier::FunctionMetadata, "stall_free", spv::Decoration::StallFreeINTEL, IfForbidden::LeaveOut, 0},
  // SPV_INTEL_loop_fuse
  {Carrier::FunctionMetadata, "loop_fuse", spv::Decoration::FuseLoopsInFunctionINTEL, IfForbidden::LeaveOut},
  // SPV_INTEL_fpga_dsp_control
  {Carrier::FunctionMetadata, "prefer_dsp", spv::Decoration::MathOpDSPModeINTEL, IfForbidden::LeaveOut,
   std::nullopt, "propagate_dsp_preference"},
  // SPV_INTEL_fpga_invocation_pipelining_attributes
  {Carrier::FunctionMetadata, "initiation_interval", spv::Decoration::InitiationIntervalINTEL, IfForbidden::LeaveOut, 0},
  {Carrier::FunctionMetadata, "max_concurrency", spv::Decoration::MaxConcurrencyINTEL, IfForbidden::LeaveOut},
  {Carrier::FunctionMetadata, "pipeline_kernel", spv::Decoration::PipelineEnableINTEL, IfForbidden::LeaveOut},
  // SPV_INTEL_fpga_buffer_location
  {Carrier::ArgumentMetadata, "kernel_arg_buffer_location", spv::Decoration::BufferLocationINTEL, IfForbidden::LeaveOut, ~0U},
  // SPV_INTEL_io_pipes
  {Carrier::VariableMetadata, "io_pipe_id", spv::Decoration::IOPipeStorageINTEL, IfForbidden::Fail},
  // SPV_INTEL_vector_compute
  {Carrier::FunctionAttribute, "VCFunction", spv::Decoration::VectorComputeFunctionINTEL, IfForbidden::Fail},
  {Carrier::FunctionAttribute, "VCStackCall", spv::Decoration::StackCallINTEL, IfForbidden::Fail},
  {Carrier::FunctionAttribute, "VCSIMTCall", spv::Decoration::SIMTCallINTEL, IfForbidden::Fail},
  {Carrier::FunctionAttribute, "VCCallable", spv::Decoration::VectorComputeCallableFunctionINTEL, IfForbidden::Fail},
  {Carrier::ResultAttribute, "VCSingleElementVector", spv::Decoration::SingleElementVectorINTEL, IfForbidden::Fail},
  {Carrier::ParameterAttribute, "VCSingleElementVector", spv::Decoration::SingleElementVectorINTEL, IfForbidden::Fail},
  {Carrier::ParameterAttribute, "VCArgumentIOKind", spv::Decoration::FuncParamIOKindINTEL, IfForbidden::Fail},
  {Carrier::ParameterAttribute, "VCMediaBlockIO", spv::Decoration::MediaBlockIOINTEL, IfForbidden::Fail},
  {Carrier::VariableAttribute, "VCGlobalVariable", spv::Decoration::VectorComputeVariableINTEL, IfForbidden::Fail},
  {Carrier::VariableAttribute, "VCSingleElementVector", spv::Decoration::SingleElementVectorINTEL, IfForbidden::Fail},
  {Carrier::VariableAttribute, "VCByteOffset", spv::Decoration::GlobalVariableOffsetINTEL, IfForbidden::Fail},
};

inline constexpr ModeProperty ModeProperties[] = {
  // SPV_INTEL_kernel_attributes
  {Carrier::FunctionMetadata, "max_work_group_size", spv::ExecutionMode::MaxWorkgroupSizeINTEL, IfForbidden::LeaveOut},
  {Carrier::FunctionMetadata, "max_global_work_dim", spv::ExecutionMode::MaxWorkDimINTEL, IfForbidden::LeaveOut},
  {Carrier::FunctionMetadata, "no_global_work_offset", spv::ExecutionMode::NoGlobalOffsetINTEL, IfForbidden::LeaveOut},
  {Carrier::FunctionMetadata, "num_simd_work_items", spv::ExecutionMode::NumSIMDWorkitemsINTEL, IfForbidden::LeaveOut},
  {Carrier::FunctionMetadata, "scheduler_target_fmax_mhz", spv::ExecutionMode::SchedulerTargetFmaxMhzINTEL, IfForbidden::LeaveOut},
  // SPV_INTEL_vector_compute
  {Carrier::FunctionAttribute, "VCSLMSize", spv::ExecutionMode::SharedLocalMemorySizeINTEL, IfForbidden::Fail},
  {Carrier::FunctionAttribute, "VCNamedBarrierCount", spv::ExecutionMode::NamedBarrierCountINTEL, IfForbidden::Fail},
};
// clang-format on

// The properties that a row cannot describe.

/// The mode for !ip_interface, by the first string of that. The mode's operand
/// says whether the option follows.
struct InterfaceRow {
  StringLiteral Name;
  StringLiteral Option;
  spv::ExecutionMode Mode;
};

inline constexpr StringLiteral InterfaceMetadata = "ip_interface";
inline constexpr InterfaceRow KernelInterfaces[] = {
    {"streaming", "stall_free_return",
     spv::ExecutionMode::StreamingInterfaceINTEL},
    {"csr", "wait_for_done_write",
     spv::ExecutionMode::RegisterMapInterfaceINTEL},
};

inline constexpr StringLiteral SubgroupSizeMetadata =
    "intel_reqd_sub_group_size";

/// A list with an i1 for each argument.
inline constexpr StringLiteral RuntimeAlignedMetadata =
    "kernel_arg_runtime_aligned";

/// An error in ULP, as text: an attribute of a call, or else metadata.
inline constexpr StringLiteral MaxErrorName = "fpbuiltin-max-error";

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_PROPERTIES_H
