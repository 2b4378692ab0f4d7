; A phi in the entry block verifies, and has no value.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=OpPhi
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpUndef %uint
; IR: store i32 undef, ptr undef

define spir_func void @f() {
  %number = phi i32
  %pointer = phi ptr
  store i32 %number, ptr %pointer
  ret void
}
