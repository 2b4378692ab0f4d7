; An access is repeated for the arguments that its pointer may be.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-separate-buffers<env=vulkan1.3>,instsimplify' -S %s | FileCheck %s

; CHECK: store i32 1, ptr addrspace(1) %a
; CHECK: store i32 1, ptr addrspace(1) %b

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %a, ptr addrspace(1) %b, i1 %which) {
  %p = select i1 %which, ptr addrspace(1) %a, ptr addrspace(1) %b
  store i32 1, ptr addrspace(1) %p
  ret void
}
