; The parameters follow those of the core, in the order of their bits.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_loop_controls -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_loop_controls -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV: OpLoopMerge %exit %loop DependencyLength|InitiationInterval{{.*}}|MaxConcurrency{{.*}}|PipelineEnable{{.*}}|LoopCoalesce{{.*}}|MaxInterleaving{{.*}}|SpeculatedIterations{{.*}}|NoFusion{{.*}}|MaxReinvocationDelay{{.*}} 9 2 3 1 0 5 6 7

; IR: !{!"llvm.loop.ivdep.safelen", i32 9}
; IR: !{!"llvm.loop.ii.count", i32 2}
; IR: !{!"llvm.loop.max_concurrency.count", i32 3}
; IR: !{!"llvm.loop.intel.pipelining.enable", i32 1}
; IR: !{!"llvm.loop.coalesce.enable"}
; IR: !{!"llvm.loop.max_interleaving.count", i32 5}
; IR: !{!"llvm.loop.intel.speculated.iterations.count", i32 6}
; IR: !{!"llvm.loop.fusion.disable"}
; IR: !{!"llvm.loop.intel.max_reinvocation_delay.count", i32 7}

; OFF: OpLoopMerge %exit %loop DependencyLength 9{{$}}

target triple = "spir64"

define spir_func void @f(i1 %again) {
entry:
  br label %loop
loop:
  br i1 %again, label %loop, label %exit, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0,
  !{!"llvm.loop.intel.max_reinvocation_delay.count", i32 7},
  !{!"llvm.loop.fusion.disable"},
  !{!"llvm.loop.intel.speculated.iterations.count", i32 6},
  !{!"llvm.loop.max_interleaving.count", i32 5},
  !{!"llvm.loop.coalesce.enable"},
  !{!"llvm.loop.intel.pipelining.enable", i32 1},
  !{!"llvm.loop.max_concurrency.count", i32 3},
  !{!"llvm.loop.ii.count", i32 2},
  !{!"llvm.loop.ivdep.safelen", i32 9}}
