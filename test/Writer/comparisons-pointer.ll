; SPIR-V orders no pointers, so their addresses are compared.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: %[[P:.+]] = OpConvertPtrToU %uint %p
; SPV-DAG: %[[Q:.+]] = OpConvertPtrToU %uint %q
; SPV: %below = OpULessThan %bool %[[P]] %[[Q]]
; IR: %below = icmp ult i32

target triple = "spir"

define spir_func i1 @f(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %below = icmp ult ptr addrspace(1) %p, %q
  ret i1 %below
}
