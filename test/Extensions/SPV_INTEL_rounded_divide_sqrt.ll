; A division may have a rounding mode, which IR keeps as a decoration.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_rounded_divide_sqrt
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_rounded_divide_sqrt %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_rounded_divide_sqrt

; IR: fdiv float %a, %b, !spirv.Decorations
; IR: !{i32 39, i32 1}

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_rounded_divide_sqrt

target triple = "spir64"

define spir_func float @f(float %a, float %b) {
  %r = fdiv float %a, %b, !spirv.Decorations !0
  ret float %r
}

!0 = !{!1}
!1 = !{i32 39, i32 1}
