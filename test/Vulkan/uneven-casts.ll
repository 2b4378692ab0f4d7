; A constant keeps its bits when it is cast to a vector whose lanes straddle
; its own, also where only inlining shows that it is a constant.

; RUN: %run-kernel --routes=vulkan %s
; in:  0
; out: 2000000000001 30000 600000004 70005

target triple = "spir64"

define spir_func void @store(ptr addrspace(1) %to, <3 x i32> %value) {
  %fewer = bitcast <3 x i32> %value to <2 x i48>
  %lanes = zext <2 x i48> %fewer to <2 x i64>
  store <2 x i64> %lanes, ptr addrspace(1) %to, align 8
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %more = bitcast <2 x i48> <i48 1, i48 u0x300000002> to <3 x i32>
  %words = shufflevector <3 x i32> %more, <3 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i32> %words, ptr addrspace(1) %out, align 8
  %rest = getelementptr i8, ptr addrspace(1) %out, i64 16
  call spir_func void @store(ptr addrspace(1) %rest, <3 x i32> <i32 4, i32 u0x50006, i32 7>)
  ret void
}
