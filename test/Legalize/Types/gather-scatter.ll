; With the extension, vectors of pointers are cut like any others. A gather has
; no scalar form, so the last lane is doubled.

; RUN: opt -load-pass-plugin %plugin -S %s \
; RUN:   -passes='spirv-legalize-types<ext=SPV_INTEL_masked_gather_scatter>' | FileCheck %s

target triple = "spir64"

declare <5 x i32> @llvm.masked.gather.v5i32.v5p0(<5 x ptr>, i32, <5 x i1>, <5 x i32>)
declare void @llvm.masked.scatter.v5i32.v5p0(<5 x i32>, <5 x ptr>, i32, <5 x i1>)

; CHECK: %pointers.0 = getelementptr i8, ptr %base, <4 x i64>
; CHECK: %pointers.1 = getelementptr i8, ptr %base, i64
; CHECK: call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> {{align 4 %pointers.0|%pointers.0, i32 4}},
; CHECK: call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> {{align 4 |[^,]+, i32 4,}}
; CHECK: call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %{{.+}}, <4 x ptr> {{align 2 %pointers.0|%pointers.0, i32 2}},
; CHECK: call void @llvm.masked.scatter.v2i32.v2p0(
; CHECK-NOT: <5 x
define spir_func void @f(ptr %base, <5 x i32> %indices, <5 x i1> %mask) {
  %pointers = getelementptr i24, ptr %base, <5 x i32> %indices
  %v = call <5 x i32> @llvm.masked.gather.v5i32.v5p0(<5 x ptr> %pointers, i32 4, <5 x i1> %mask, <5 x i32> %indices)
  call void @llvm.masked.scatter.v5i32.v5p0(<5 x i32> %v, <5 x ptr> %pointers, i32 2, <5 x i1> %mask)
  ret void
}
