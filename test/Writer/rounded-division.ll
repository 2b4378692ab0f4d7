; fdiv and llvm.sqrt round correctly unless they say otherwise. The extension that
; states this is used for them only when it is named.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o %t.spv
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -S | FileCheck %s --implicit-check-not=FPRoundingMode
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_rounded_divide_sqrt,+all -S | grep -c 'FPRoundingMode RTE' | FileCheck %s --check-prefix=AGAIN
; RUN: llvm-spirv %s --spirv-ext=+all -o %t.all.spv
; RUN: spirv-val %t.all.spv
; RUN: spirv-dis %t.all.spv | not grep -i round

; CHECK: OpDecorate %quotient FPRoundingMode RTE
; CHECK: OpDecorate %root FPRoundingMode RTE
; AGAIN: {{^[2-4]$}}

target triple = "spir64"

define spir_func float @f(float %a, float %b) {
  %quotient = fdiv float %a, %b
  %root = call float @llvm.sqrt.f32(float %quotient)
  %rough = fdiv afn float %root, %b
  %bounded = fdiv float %rough, %b, !fpmath !{float 2.5}
  ret float %bounded
}
