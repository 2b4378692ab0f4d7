; Where SPV_KHR_float_controls2 is named, any operation keeps its flags.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_float_controls2,+SPV_KHR_fma
; RUN: llvm-spirv %{allow} --spirv-max-version=1.4 %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s
; RUN: llvm-spirv --spirv-ext=+all -S %s -o - | not grep FloatControls2

; CHECK: %a = call nnan ninf spir_func float @elsewhere(
; CHECK: %b = call nsz arcp float @llvm.fma.f32(
; CHECK: %c = fneg nnan float
; CHECK: %d = fcmp ninf olt float
; CHECK: %e = select i1

target triple = "spir64"

declare spir_func float @elsewhere(float)

define spir_func float @f(float %x) {
  %a = call nnan ninf spir_func float @elsewhere(float %x)
  %b = call nsz arcp float @llvm.fma.f32(float %a, float %x, float %x)
  %c = fneg nnan float %b
  %d = fcmp ninf olt float %c, %x
  %e = select nnan i1 %d, float %c, float %x
  ret float %e
}
