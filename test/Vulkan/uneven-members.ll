; Splitting a variable casts what is stored in it. A constant keeps its bits
; though its lanes straddle those of a member of a struct that is loaded or
; stored whole, of the variable's own type, or of a scalar that is loaded.

; RUN: %run-kernel --routes=vulkan %s
; in:  0
; out: 600000004 70005 600000004 70005 600000004 70005 600000004 70005
; +    2000000000001 30000 600000004 70005

target triple = "spir64"

%pair = type { <2 x i48>, i32 }

@words = internal addrspace(2) constant [8 x i32] [i32 4, i32 u0x50006, i32 7, i32 0, i32 0, i32 0, i32 0, i32 0]

define spir_func void @put(ptr addrspace(1) %out, i64 %at, <2 x i48> %value) {
  %to = getelementptr i64, ptr addrspace(1) %out, i64 %at
  %lanes = zext <2 x i48> %value to <2 x i64>
  store <2 x i64> %lanes, ptr addrspace(1) %to, align 8
  ret void
}

define spir_func void @put_member(ptr addrspace(1) %out, i64 %at, ptr %from) {
  %whole = load %pair, ptr %from
  %member = extractvalue %pair %whole, 0
  call spir_func void @put(ptr addrspace(1) %out, i64 %at, <2 x i48> %member)
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %bytes = alloca [32 x i8], align 16
  store <3 x i32> <i32 4, i32 u0x50006, i32 7>, ptr %bytes
  call spir_func void @put_member(ptr addrspace(1) %out, i64 0, ptr %bytes)

  %copy = alloca %pair, align 16
  call void @llvm.memcpy.p0.p2.i64(ptr %copy, ptr addrspace(2) @words, i64 32, i1 false)
  call spir_func void @put_member(ptr addrspace(1) %out, i64 2, ptr %copy)

  %table = load %pair, ptr addrspace(2) @words, align 4
  %first = extractvalue %pair %table, 0
  call spir_func void @put(ptr addrspace(1) %out, i64 4, <2 x i48> %first)

  %typed = alloca <2 x i48>, align 16
  store <3 x i32> <i32 4, i32 u0x50006, i32 7>, ptr %typed
  %own = load <2 x i48>, ptr %typed
  call spir_func void @put(ptr addrspace(1) %out, i64 6, <2 x i48> %own)

  %stored = alloca [32 x i8], align 16
  store %pair { <2 x i48> <i48 1, i48 u0x300000002>, i32 9 }, ptr %stored
  %three = load <3 x i32>, ptr %stored
  %four = shufflevector <3 x i32> %three, <3 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %to = getelementptr i64, ptr addrspace(1) %out, i64 8
  store <4 x i32> %four, ptr addrspace(1) %to, align 8

  %plain = alloca <3 x i32>, align 16
  store <3 x i32> <i32 4, i32 u0x50006, i32 7>, ptr %plain
  %second = getelementptr i8, ptr %plain, i64 6
  %low = load i48, ptr %plain, align 2
  %high = load i48, ptr %second, align 2
  %half = insertelement <2 x i48> poison, i48 %low, i32 0
  %both = insertelement <2 x i48> %half, i48 %high, i32 1
  call spir_func void @put(ptr addrspace(1) %out, i64 10, <2 x i48> %both)
  ret void
}

declare void @llvm.memcpy.p0.p2.i64(ptr, ptr addrspace(2), i64, i1)
