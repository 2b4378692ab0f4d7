; A constant keeps its bits when it is read as a vector whose lanes straddle
; its own: by a cast, after inlining, from a variable, and from a table.

; RUN: %run-kernel --routes=vulkan %s
; in:  0
; out: 2000000000001 30000 600000004 70005 600000004 70005 600000004 70005 2000000000001 30000

target triple = "spir64"

@words = internal addrspace(2) constant <3 x i32> <i32 4, i32 u0x50006, i32 7>
@odd = internal addrspace(2) constant <2 x i48> <i48 1, i48 u0x300000002>

define spir_func void @put_words(ptr addrspace(1) %out, i64 %at, <3 x i32> %value) {
  %to = getelementptr i64, ptr addrspace(1) %out, i64 %at
  %padded = shufflevector <3 x i32> %value, <3 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i32> %padded, ptr addrspace(1) %to, align 8
  ret void
}

define spir_func void @put_odd(ptr addrspace(1) %out, i64 %at, <2 x i48> %value) {
  %to = getelementptr i64, ptr addrspace(1) %out, i64 %at
  %lanes = zext <2 x i48> %value to <2 x i64>
  store <2 x i64> %lanes, ptr addrspace(1) %to, align 8
  ret void
}

define spir_func void @cast_and_put(ptr addrspace(1) %out, i64 %at, <3 x i32> %value) {
  %fewer = bitcast <3 x i32> %value to <2 x i48>
  call spir_func void @put_odd(ptr addrspace(1) %out, i64 %at, <2 x i48> %fewer)
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %variable = alloca [16 x i8], align 16
  %more = bitcast <2 x i48> <i48 1, i48 u0x300000002> to <3 x i32>
  call spir_func void @put_words(ptr addrspace(1) %out, i64 0, <3 x i32> %more)
  call spir_func void @cast_and_put(ptr addrspace(1) %out, i64 2, <3 x i32> <i32 4, i32 u0x50006, i32 7>)

  store <3 x i32> <i32 4, i32 u0x50006, i32 7>, ptr %variable
  %stored = load <2 x i48>, ptr %variable
  call spir_func void @put_odd(ptr addrspace(1) %out, i64 4, <2 x i48> %stored)

  %from.words = load <2 x i48>, ptr addrspace(2) @words
  call spir_func void @put_odd(ptr addrspace(1) %out, i64 6, <2 x i48> %from.words)
  %from.odd = load <3 x i32>, ptr addrspace(2) @odd
  call spir_func void @put_words(ptr addrspace(1) %out, i64 8, <3 x i32> %from.odd)
  ret void
}
