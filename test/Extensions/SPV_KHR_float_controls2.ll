; The same flags as SPV_INTEL_fp_fast_math_mode, which is preferred. Each
; instruction states its own, so no default is written.

; RUN: llvm-spirv %s --spirv-ext=+SPV_KHR_float_controls2 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_KHR_float_controls2 -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension
; RUN: llvm-spirv %s --spirv-ext=+all -o - | spirv-dis | FileCheck %s --check-prefix=BOTH --implicit-check-not=OpExtension
; RUN: sed 's/fmul contract .*/fmul float %a, %a, !spirv.Decorations !{!{i32 40, i32 65536}}/' %s \
; RUN:   | llvm-spirv --spirv-ext=+all | spirv-dis | FileCheck %s --check-prefix=BOTH --implicit-check-not=OpExtension
; BOTH: OpExtension "SPV_INTEL_fp_fast_math_mode"

; SPV: OpExtension "SPV_KHR_float_controls2"
; SPV-NOT: FPFastMathDefault
; SPV: OpDecorate %product FPFastMathMode AllowContract

; IR: %product = fmul contract float

target triple = "spir64"

define spir_kernel void @k(float %a) {
  %product = fmul contract float %a, %a
  ret void
}

!spirv.ExecutionMode = !{!0}
!0 = !{ptr @k, i32 6028, float poison, i32 0}
