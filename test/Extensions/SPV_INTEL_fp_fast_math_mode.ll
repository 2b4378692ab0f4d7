; Two more fast-math flags, which are only permissions.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fp_fast_math_mode -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fp_fast_math_mode -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV: OpDecorate %product FPFastMathMode AllowContract
; SPV: OpDecorate %sum FPFastMathMode NotNaN|AllowReassoc

; IR: %product = fmul contract float
; IR: %sum = fadd reassoc nnan float

; OFF: OpDecorate %sum FPFastMathMode NotNaN{{$}}

target triple = "spir64"

define spir_func float @f(float %a, float %b) {
  %product = fmul contract float %a, %b
  %sum = fadd reassoc nnan float %product, %b
  ret float %sum
}
