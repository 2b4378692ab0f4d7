; A loop without an exit has no merge block, unless one is made up.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_unstructured_loop_controls -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_unstructured_loop_controls -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV: OpLoopControlINTEL 8 6
; SPV-NEXT: OpBranch %loop

; IR: br label %loop, !llvm.loop
; IR: !{!"llvm.loop.ivdep.safelen", i32 6}

; OFF: OpLoopMerge %[[SPARE:.+]] %loop DependencyLength 6
; OFF: %[[SPARE]] = OpLabel
; OFF-NEXT: OpUnreachable

target triple = "spir64"

define spir_func void @f() {
entry:
  br label %loop
loop:
  br label %loop, !llvm.loop !0
}

!0 = distinct !{!0, !{!"llvm.loop.ivdep.safelen", i32 6}}
