//===- Enqueue.h - Device-side enqueue --------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_FAMILIES_ENQUEUE_H
#define LLVM_SPIRV_BUILTINS_FAMILIES_ENQUEUE_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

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

#endif // LLVM_SPIRV_BUILTINS_FAMILIES_ENQUEUE_H
