; A function stays only if it merely computes.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-inline<env=vulkan1.3>' -S %s | FileCheck %s

; CHECK-NOT: @put
; CHECK: define internal i32 @twice
; CHECK: call i32 @twice(i32 %n)
; CHECK-NEXT: store i32

target triple = "spir64"

define internal void @put(ptr addrspace(1) %p, i32 %x) noinline optnone {
  store i32 %x, ptr addrspace(1) %p
  ret void
}

define internal i32 @twice(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define spir_kernel void @test(ptr addrspace(1) %out, i32 %n) {
  %x = call i32 @twice(i32 %n)
  call void @put(ptr addrspace(1) %out, i32 %x)
  ret void
}
