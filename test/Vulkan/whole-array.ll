; A large array that is loaded only to be stored is a copy, and a builtin
; variable may be read as another type.

; RUN: llvm-spirv --spirv-env=vulkan1.3 %s -o %t.spv
; RUN: spirv-val --target-env vulkan1.3 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s

; CHECK: OpLoopMerge

target triple = "spir64"

@__spirv_BuiltInWorkgroupSize = external addrspace(1) constant <3 x i64>

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %all = load [100000 x i32], ptr addrspace(1) %in
  store [100000 x i32] %all, ptr addrspace(1) %out
  %halves = load <2 x i32>, ptr addrspace(1) @__spirv_BuiltInWorkgroupSize
  store <2 x i32> %halves, ptr addrspace(1) %in
  ret void
}
