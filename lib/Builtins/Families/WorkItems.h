//===- WorkItems.h - Work-item functions ------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_FAMILIES_WORKITEMS_H
#define LLVM_SPIRV_BUILTINS_FAMILIES_WORKITEMS_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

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

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_FAMILIES_WORKITEMS_H
