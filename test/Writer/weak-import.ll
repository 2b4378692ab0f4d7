; A weak import that is never compared with null is an ordinary one. What it
; holds or returns may be.

; RUN: llvm-spirv %s -o %t.spv 2>&1 | count 0
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s

; CHECK: @optional = external addrspace(1) global ptr addrspace(1)
; CHECK: declare spir_func ptr addrspace(1) @only_called()

target triple = "spir64"

@optional = extern_weak addrspace(1) global ptr addrspace(1)

declare extern_weak spir_func ptr addrspace(1) @only_called()

define spir_func ptr addrspace(1) @f() {
  %result = call spir_func ptr addrspace(1) @only_called()
  %no.result = icmp eq ptr addrspace(1) %result, null
  %held = load ptr addrspace(1), ptr addrspace(1) @optional
  %empty = icmp eq ptr addrspace(1) %held, null
  ret ptr addrspace(1) @optional
}

define spir_func void @stores.to.nowhere() {
  store ptr addrspace(1) @optional, ptr addrspace(1) null
  ret void
}
