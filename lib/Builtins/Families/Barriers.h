//===- Barriers.h - Barriers and fences -------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_BUILTINS_FAMILIES_BARRIERS_H
#define LLVM_SPIRV_BUILTINS_FAMILIES_BARRIERS_H

#include "libSPIRV/Grammar.h"

namespace llvm::spirv {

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

} // namespace llvm::spirv

#endif // LLVM_SPIRV_BUILTINS_FAMILIES_BARRIERS_H
