; Parameters become resources, and then pointers become indices.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-interface<env=vulkan1.3>' -S %s | FileCheck %s --check-prefix=BOUND
; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-interface<env=vulkan1.3>,spirv-vulkan-memory<env=vulkan1.3>' -S %s | FileCheck %s

; BOUND: @test.pushed = external global [1 x i32], !vulkan.resource
; BOUND: define spir_kernel void @test()
; BOUND: !vulkan.reflection

; CHECK: [[I:%.+]] = call i32 (...) @vulkan.OpLoad.i32(ptr @test.pushed, i32 0)
; CHECK-NEXT: @vulkan.OpStore.void(ptr @out, i32 [[I]], float 1.0

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, i32 %i) {
  %p = getelementptr float, ptr addrspace(1) %out, i32 %i
  store float 1.0, ptr addrspace(1) %p
  ret void
}
