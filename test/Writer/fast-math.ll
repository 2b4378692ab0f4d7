; Fast-math flags that core SPIR-V has survive, and none is gained.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %finite FPFastMathMode NotNaN|NotInf{{$}}
; SPV-NEXT: OpDecorate %loose FPFastMathMode NSZ|AllowRecip{{$}}
; SPV-NEXT: OpDecorate %fast FPFastMathMode Fast{{$}}
; SPV-NOT: FPFastMathMode
; IR: %finite = fadd nnan ninf float
; IR: %loose = fdiv nsz arcp float
; IR: %fast = fmul fast float
; IR: %strict = fsub float

target triple = "spir64"

define spir_func float @f(float %a) {
  %finite = fadd nnan ninf float %a, %a
  %loose = fdiv nsz arcp float %finite, %a
  %fast = fmul fast float %loose, %a
  %strict = fsub float %fast, %a
  ret float %strict
}
