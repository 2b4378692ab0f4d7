; An operation without fast-math flags is not merged into a user that has them,
; even by way of other instructions.

; RUN: llvm-spirv %s --spirv-ext=+SPV_KHR_float_controls2 -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=FPFastMathMode --implicit-check-not=ContractionOff
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o %t.core.spv
; RUN: spirv-val %t.core.spv

; CHECK: OpExecutionMode %negated ContractionOff
; CHECK: OpDecorate %direct FPFastMathMode NSZ{{$}}
; CHECK: OpDecorate %loose FPFastMathMode AllowContract|AllowReassoc
; CHECK: OpDecorate %merged FPFastMathMode AllowContract|AllowReassoc
; IR: %direct = fsub nsz float
; IR: %merged = fadd reassoc contract float

target triple = "spir64"

define spir_func float @f(float %a, float %b) {
  %sum = fadd float %a, %b
  %direct = fsub reassoc nsz float %sum, %a
  %loose = fmul reassoc contract float %a, %b
  %merged = fadd reassoc contract float %loose, %a
  ret float %direct
}

define spir_kernel void @negated(ptr addrspace(1) %out, float %a, float %b) {
  %product = fmul float %a, %b
  %minus = fneg float %product
  %sum = fadd contract float %minus, %a
  store float %sum, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @no_sum(ptr addrspace(1) %out, float %a, float %b) {
  %product = fmul float %a, %b
  store float %product, ptr addrspace(1) %out
  ret void
}
