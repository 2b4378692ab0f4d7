; Booleans have instructions of their own.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(i1 %a, i1 %b) {
  ; SPV: OpLogicalAnd %bool %a %b
  ; IR: = and i1 %a, %b
  and i1 %a, %b
  ; SPV: OpLogicalOr %bool %a %b
  ; IR: = or i1 %a, %b
  or i1 %a, %b
  ; SPV: OpLogicalNotEqual %bool %a %b
  ; IR: = {{xor|icmp ne}} i1 %a, %b
  xor i1 %a, %b
  ; SPV: OpLogicalEqual %bool %a %b
  ; IR: = icmp eq i1 %a, %b
  icmp eq i1 %a, %b
  ret void
}
