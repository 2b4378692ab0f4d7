; A pointer that is stored through itself has no finite type to infer.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpStore
; IR: store ptr addrspace(1) %p, ptr addrspace(1) %p
; IR: %q = load ptr addrspace(1), ptr addrspace(1) %p

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  store ptr addrspace(1) %p, ptr addrspace(1) %p
  %q = load ptr addrspace(1), ptr addrspace(1) %p
  store ptr addrspace(1) %p, ptr addrspace(1) %q
  ret void
}
