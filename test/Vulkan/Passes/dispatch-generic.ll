; An access is repeated for the spaces that its pointer may come from.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-dispatch-generic<env=vulkan1.3>' -S %s | FileCheck %s

; CHECK: lshr i64 {{.*}}, 62
; CHECK: store i32 1, ptr %
; CHECK: store i32 1, ptr addrspace(3) %
; CHECK-NOT: store

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(3) %shared, i1 %which) {
  %own = alloca i32
  %a = addrspacecast ptr %own to ptr addrspace(4)
  %b = addrspacecast ptr addrspace(3) %shared to ptr addrspace(4)
  %p = select i1 %which, ptr addrspace(4) %a, ptr addrspace(4) %b
  store i32 1, ptr addrspace(4) %p
  ret void
}
