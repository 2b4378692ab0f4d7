; A bound on the error means nothing for an integer, and needs no extension.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=FPMaxError
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpFunctionCall %uint %exponent
; IR: call spir_func i32 @exponent(float %x)

declare spir_func i32 @exponent(float)

define spir_func i32 @f(float %x) {
  %e = call spir_func i32 @exponent(float %x) "fpbuiltin-max-error"="2.5"
  ret i32 %e
}
