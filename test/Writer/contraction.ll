; A consumer may fuse a multiplication and an addition unless the kernel says
; ContractionOff. IR allows that only where it says so, in callees too.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s --spirv-fp-contract=off -o - | spirv-dis - | FileCheck %s --check-prefix=OFF
; RUN: llvm-spirv %s --spirv-fp-contract=fast -o - | spirv-dis - | not grep ContractionOff
; RUN: llvm-spirv %s --spirv-replace-fmuladd-with-ocl-mad=false -o - | spirv-dis - | FileCheck %s --check-prefix=APART

; SPV-NOT: OpExecutionMode
; SPV: OpExecutionMode %strict ContractionOff
; SPV-NOT: OpExecutionMode
; SPV: %fused = OpExtInst %float %{{[^ ]+}} mad %b %b %b
; IR: %product = fmul float %a, %a
; IR: %sum = fadd float %product, %a
; IR-NOT: opencl.enable.FP_CONTRACT

; OFF: OpExecutionMode %strict ContractionOff
; OFF: OpExecutionMode %relaxed ContractionOff
; APART: %[[PRODUCT:.+]] = OpFMul %float %b %b
; APART: %fused = OpFAdd %float %[[PRODUCT]] %b

target triple = "spir64"

define internal spir_func float @helper(float %a) {
  %product = fmul float %a, %a
  %sum = fadd float %product, %a
  ret float %sum
}

define spir_kernel void @strict(float %x) {
  call spir_func float @helper(float %x)
  ret void
}

define spir_kernel void @relaxed(float %b) {
  %fused = call float @llvm.fmuladd.f32(float %b, float %b, float %b)
  ret void
}
