; Clients allow these extensions, which add nothing that IR can ask for. The
; names are taken in both directions, and never declared.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_complex_float_mul_div,+SPV_INTEL_fast_composite,+SPV_INTEL_optimization_hints
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | not grep OpExtension
; RUN: llvm-spirv -r %{allow} %t.spv -o - | llvm-dis | FileCheck %s

; CHECK: fmul <2 x float>

target triple = "spir64"

define spir_func <2 x float> @f(<2 x float> %a) {
  %product = fmul <2 x float> %a, %a
  ret <2 x float> %product
}
