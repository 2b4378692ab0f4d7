; Predicated operations on memory, and other calls that lli cannot check.

; RUN: %run-kernel %s

; in:  i32 0 7 8 9
; out: i32 0 1 8 1
; +    1
; +    0 100 7 100
; +    9

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %v = load <4 x i32>, ptr addrspace(1) %in, align 4
  %chosen = call <4 x i32> @llvm.vp.select(<4 x i1> <i1 1, i1 0, i1 1, i1 0>, <4 x i32> %v, <4 x i32> splat (i32 1), i32 4)
  store <4 x i32> %chosen, ptr addrspace(1) %out, align 4

  %zeros = call i32 @llvm.vp.cttz.elts(<4 x i32> %v, i1 false, <4 x i1> splat (i1 true), i32 4)
  %a = getelementptr i32, ptr addrspace(1) %out, i32 4
  store i32 %zeros, ptr addrspace(1) %a

  ; Every other element, for the first two lanes.
  %b = getelementptr i32, ptr addrspace(1) %out, i32 5
  store <4 x i32> splat (i32 100), ptr addrspace(1) %b, align 4
  call void @llvm.experimental.vp.strided.store(<4 x i32> %v, ptr addrspace(1) %b, i64 8, <4 x i1> splat (i1 true), i32 2)

  ; Byte 8 of the table holds the offset of its last element.
  %target = call ptr @llvm.load.relative.i32(ptr @table, i32 8)
  %last = load i32, ptr %target
  %c = getelementptr i32, ptr addrspace(1) %out, i32 9
  store i32 %last, ptr addrspace(1) %c
  ret void
}

@table = internal constant [4 x i32] [i32 0, i32 0, i32 12, i32 9]
