; The extension has two names, of which spirv-val knows one. Without it, what is
; on either side of the fence may not be rearranged at all.

; RUN: llvm-spirv %s --spirv-ext=+SPV_EXT_arithmetic_fence -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DVENDOR=EXT
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_arithmetic_fence -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DVENDOR=INTEL
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | llvm-spirv -r -o - | llvm-dis | FileCheck %s --check-prefix=OFF

; SPV: OpExtension "SPV_[[VENDOR]]_arithmetic_fence"
; SPV: %fenced = OpArithmeticFenceEXT %float %sum
; IR: %fenced = call float @llvm.arithmetic.fence.f32(float %sum)
; OFF: %sum = fadd nnan ninf nsz arcp float %a, %b
; OFF-NEXT: %all = fadd nnan ninf nsz arcp float %sum, %a

target triple = "spir64"

define spir_func float @f(float %a, float %b) {
  %sum = fadd fast float %a, %b
  %fenced = call float @llvm.arithmetic.fence.f32(float %sum)
  %all = fadd fast float %fenced, %a
  ret float %all
}
