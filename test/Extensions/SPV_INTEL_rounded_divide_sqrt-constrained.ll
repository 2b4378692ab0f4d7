; Without the extension, directed rounding is done in software.

; SPIRV-Tools does not know this extension, so it cannot validate the module.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_rounded_divide_sqrt -o %t.again.spv
; RUN: llvm-spirv -r %t.again.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension
; The decoration itself has no other form.
; RUN: not llvm-spirv %t.bc -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=NEEDS
; NEEDS: --spirv-ext=+SPV_INTEL_rounded_divide_sqrt

; IR: fdiv float %a, %b, !spirv.Decorations ![[DIVIDE:[0-9]+]]
; IR: call spir_func float @_Z4sqrtf({{.*}} !spirv.Decorations ![[ROOT:[0-9]+]]
; IR-DAG: ![[DIVIDE]] = !{![[UP:[0-9]+]]}
; IR-DAG: ![[UP]] = !{i32 39, i32 2}
; IR-DAG: ![[ROOT]] = !{![[ZERO:[0-9]+]]}
; IR-DAG: ![[ZERO]] = !{i32 39, i32 1}

target triple = "spir64"

define spir_func float @f(float %a, float %b) strictfp {
  %q = call float @llvm.experimental.constrained.fdiv.f32(float %a, float %b, metadata !"round.upward", metadata !"fpexcept.ignore") strictfp
  %r = call float @llvm.experimental.constrained.sqrt.f32(float %q, metadata !"round.towardzero", metadata !"fpexcept.ignore") strictfp
  ret float %r
}
