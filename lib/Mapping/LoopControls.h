//===- LoopControls.h - The loop hints of Intel's FPGA compilers ----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_MAPPING_LOOPCONTROLS_H
#define LLVM_SPIRV_MAPPING_LOOPCONTROLS_H

#include "Mapping/Attributes.h"

namespace llvm::spirv {

/// SPV_INTEL_fpga_loop_controls. A hint without a value gives zero.
inline constexpr LoopHintRow FPGALoopHints[] = {
    {"llvm.loop.ii.count", spv::LoopControl::InitiationIntervalINTEL},
    {"llvm.loop.max_concurrency.count", spv::LoopControl::MaxConcurrencyINTEL},
    {"llvm.loop.intel.pipelining.enable",
     spv::LoopControl::PipelineEnableINTEL},
    {"llvm.loop.coalesce.count", spv::LoopControl::LoopCoalesceINTEL},
    {"llvm.loop.max_interleaving.count",
     spv::LoopControl::MaxInterleavingINTEL},
    {"llvm.loop.intel.speculated.iterations.count",
     spv::LoopControl::SpeculatedIterationsINTEL},
    {"llvm.loop.fusion.disable", spv::LoopControl::NoFusionINTEL},
    {"llvm.loop.intel.max_reinvocation_delay.count",
     spv::LoopControl::MaxReinvocationDelayINTEL},
};

/// LoopCoalesceINTEL with zero levels, which leaves the depth open.
inline constexpr StringLiteral CoalesceAnyDepth = "llvm.loop.coalesce.enable";

/// The three 64-bit parameters of LoopCountINTEL.
inline constexpr StringLiteral LoopCountHints[] = {
    "llvm.loop.intel.loopcount_min", "llvm.loop.intel.loopcount_max",
    "llvm.loop.intel.loopcount_avg"};
inline constexpr uint64_t UnknownLoopCount = ~uint64_t(0);

/// DependencyArrayINTEL names arrays. This hint names groups, followed by the
/// safe distance unless that is infinite; and each getelementptr into such an
/// array has its group, or a list of them, as metadata.
inline constexpr StringLiteral ParallelAccessHint =
    "llvm.loop.parallel_access_indices";
inline constexpr StringLiteral IndexGroupMetadata = "llvm.index.group";

} // namespace llvm::spirv

#endif // LLVM_SPIRV_MAPPING_LOOPCONTROLS_H
