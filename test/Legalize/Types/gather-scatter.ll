; With the extension, vectors of pointers are cut like any others. A gather has
; no scalar form, so the last lane is doubled.

; REQUIRES: llvm-22+
; RUN: opt -load-pass-plugin %plugin -S %s \
; RUN:   -passes='spirv-legalize-types<ext=SPV_INTEL_masked_gather_scatter>' | FileCheck %s

target triple = "spir64"

; CHECK: %pointers.0 = getelementptr i8, ptr %base, <4 x i64>
; CHECK: %pointers.1 = getelementptr i8, ptr %base, i64
; CHECK: call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %pointers.0,
; CHECK: call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> align 4
; CHECK: call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %{{.+}}, <4 x ptr> align 2 %pointers.0,
; CHECK: call void @llvm.masked.scatter.v2i32.v2p0(
; CHECK-NOT: <5 x
define spir_func void @f(ptr %base, <5 x i32> %indices, <5 x i1> %mask) {
  %pointers = getelementptr i24, ptr %base, <5 x i32> %indices
  %v = call <5 x i32> @llvm.masked.gather(<5 x ptr> align 4 %pointers, <5 x i1> %mask, <5 x i32> %indices)
  call void @llvm.masked.scatter(<5 x i32> %v, <5 x ptr> align 2 %pointers, <5 x i1> %mask)
  ret void
}
