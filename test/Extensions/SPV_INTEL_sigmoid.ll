; The sigmoid of each lane.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_sigmoid
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_sigmoid %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/integer.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=INTEGER

; DECLARED: the module uses SPV_INTEL_sigmoid

; FRIENDLY: <4 x float> @_Z21__spirv_FSigmoidINTELDv4_f(<4 x float> %a)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_sigmoid

;--- good.ll
target triple = "spir64"

define spir_func <4 x float> @f(<4 x float> %a) {
  %r = call spir_func <4 x float> @_Z21__spirv_FSigmoidINTELDv4_f(<4 x float> %a)
  ret <4 x float> %r
}

declare spir_func <4 x float> @_Z21__spirv_FSigmoidINTELDv4_f(<4 x float>)

;--- integer.ll
; INTEGER: cannot be called as
target triple = "spir64"

define spir_func void @f(i32 %a) {
  %1 = call spir_func i32 @_Z21__spirv_FSigmoidINTELi(i32 %a)
  ret void
}

declare spir_func i32 @_Z21__spirv_FSigmoidINTELi(i32)
