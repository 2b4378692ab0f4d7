; An initializer that casts between vectors whose lanes straddle is refused, as
; it is for OpenCL. It must not be misread when a load from it is folded.

; RUN: not llvm-spirv --spirv-env=vulkan1.3 %s -o %t.spv 2>&1 | FileCheck %s

; CHECK: error: a constant 'bitcast' expression involves a type that SPIR-V lacks
; CHECK-NEXT: at @words

target triple = "spir64"

@words = internal addrspace(2) constant [1 x <3 x i32>] [<3 x i32> bitcast (<2 x i48> <i48 1, i48 u0x300000002> to <3 x i32>)]

define spir_kernel void @test(ptr addrspace(1) %out) {
  %three = load <3 x i32>, ptr addrspace(2) @words
  store <3 x i32> %three, ptr addrspace(1) %out
  ret void
}
