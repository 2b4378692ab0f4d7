; LLVM's verifier lets a declaration have any node as its debug information.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

; CHECK: declare spir_func void @elsewhere()

target triple = "spir64"

declare !dbg !3 spir_func void @elsewhere()

define spir_kernel void @test() {
  call spir_func void @elsewhere()
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "test.cl", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubrange(count: 2)
