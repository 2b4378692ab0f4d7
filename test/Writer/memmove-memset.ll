; SPIR-V has neither; overlap works in both directions.

; RUN: %run-kernel %s --routes=device,host,original
; in:  i8 1 2 3 4 5 6 0 1
; out: i8 2 3 4 4 1 1
; in:  i8 1 2 3 4 5 6 1 0
; out: i8 1 1 2 3 0 0

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %out, ptr addrspace(1) %in, i64 6, i1 false)
  %at = getelementptr i8, ptr addrspace(1) %in, i64 6
  %offsets = load <2 x i8>, ptr addrspace(1) %at
  %i = extractelement <2 x i8> %offsets, i32 0
  %j = extractelement <2 x i8> %offsets, i32 1
  %to = getelementptr i8, ptr addrspace(1) %out, i8 %i
  %from = getelementptr i8, ptr addrspace(1) %out, i8 %j
  call void @llvm.memmove.p1.p1.i64(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 3, i1 false)
  %tail = getelementptr i8, ptr addrspace(1) %out, i64 4
  call void @llvm.memset.p1.i64(ptr addrspace(1) %tail, i8 %j, i64 2, i1 false)
  ret void
}
