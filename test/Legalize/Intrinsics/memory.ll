; Fills and moves: empty, short, and of a length known only at run time.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-intrinsics -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  0 1 3
; out: 3333333322222222 4444444444444444 a5a5a5a5a5030303
; +    2222222211111111 4444444433333333 0707070707070707
; in:  1 0 3
; out: 1111111111111111 3333333322222222 a5a5a5a5a5030303
; +    2222222211111111 4444444433333333 0707070707070707
; in:  0 1 2
; out: 3333333322222222 4444444433333333 a5a5a5a5a5a50202
; +    2222222211111111 4444444433333333 0707070707070707
; in:  1 0 0
; out: 2222222211111111 4444444433333333 a5a5a5a5a5a5a5a5
; +    2222222211111111 4444444433333333 0707070707070707

@words = internal addrspace(2) constant [4 x i32] [i32 u0x11111111, i32 u0x22222222, i32 u0x33333333, i32 u0x44444444]

; CHECK: @fill.8x7 = internal unnamed_addr addrspace(2) constant [8 x i8] c"\07\07\07\07\07\07\07\07", align 8

; CHECK-LABEL: @test(
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %arguments = load <3 x i64>, ptr addrspace(1) %in, align 8
  %to = extractelement <3 x i64> %arguments, i32 0
  %from = extractelement <3 x i64> %arguments, i32 1
  %count = extractelement <3 x i64> %arguments, i32 2

; Memory in two address spaces cannot overlap.
; CHECK: @llvm.memcpy.p1.p2.i64({{.*}} %out, {{.*}} @words, i64 16, i1 false)
  call void @llvm.memmove.p1.p2.i64(ptr addrspace(1) %out, ptr addrspace(2) @words, i64 16, i1 false)

; CHECK: load i32
; CHECK: store i32
  %target = getelementptr i32, ptr addrspace(1) %out, i64 %to
  %source = getelementptr i32, ptr addrspace(1) %out, i64 %from
  %generic = addrspacecast ptr addrspace(1) %source to ptr addrspace(4)
  %length = shl i64 %count, 2
  call void @llvm.memmove.p1.p4.i64(ptr addrspace(1) align 4 %target, ptr addrspace(4) align 4 %generic, i64 %length, i1 false)

; CHECK: store volatile i8 %byte
  %out2 = getelementptr i64, ptr addrspace(1) %out, i64 2
  %byte = trunc i64 %count to i8
  call void @llvm.memset.p1.i64(ptr addrspace(1) %out2, i8 %byte, i64 %count, i1 true)

; A short move loads everything before it stores anything.
; CHECK: @llvm.memcpy.p1.p2.i32(
; CHECK: load <2 x i32>
; CHECK: load <2 x i32>
; CHECK: store <2 x i32>
  %out3 = getelementptr i64, ptr addrspace(1) %out, i64 3
  %out4 = getelementptr i64, ptr addrspace(1) %out, i64 4
  call void @llvm.memcpy.inline.p1.p2.i32(ptr addrspace(1) %out4, ptr addrspace(2) @words, i32 16, i1 false)
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) align 8 %out3, ptr addrspace(1) align 8 %out4, i64 16, i1 false)

; CHECK: @llvm.memcpy.p1.p2.i64(ptr addrspace(1) align 8 %out5, ptr addrspace(2) align 8 @fill.8x7, i64 8, i1 true)
; CHECK-NEXT: ret void
  %out5 = getelementptr i64, ptr addrspace(1) %out, i64 5
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 8 %out5, i8 7, i64 8, i1 true)
  call void @llvm.memset.p1.i64(ptr addrspace(1) %out, i8 0, i64 0, i1 false)
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 0, i1 false)
  ret void
}

; CHECK-LABEL: @large(
; CHECK: store <4 x i32> zeroinitializer, {{.*}}, align 16
; CHECK: icmp eq i64 {{.*}}, 4096
define spir_func void @large(ptr addrspace(1) %p) {
  call void @llvm.memset.p1.i64(ptr addrspace(1) align 64 %p, i8 0, i64 65536, i1 false)
  ret void
}

; CHECK-LABEL: @elements(
; CHECK: load atomic i32, {{.*}} unordered
; CHECK: store atomic i32 {{.*}} unordered
; CHECK: store atomic i16 257, {{.*}} unordered
define spir_func void @elements(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %n) {
  call void @llvm.memcpy.element.unordered.atomic.p1.p1.i32(ptr addrspace(1) align 4 %p, ptr addrspace(1) align 4 %q, i32 %n, i32 4)
  call void @llvm.memset.element.unordered.atomic.p1.i32(ptr addrspace(1) align 2 %p, i8 1, i32 %n, i32 2)
  ret void
}
