; Malformed debug information costs only itself, in text and in bitcode.

; RUN: llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s
; RUN: spirv-val %t.spv
; RUN: llvm-as -disable-verify %s -o - | llvm-spirv -o %t.spv 2>&1 | FileCheck %s
; RUN: spirv-val %t.spv

; CHECK: llvm-spirv: warning: ignoring malformed debug information

target triple = "spir64"

define spir_kernel void @k() {
  ret void
}

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{}
