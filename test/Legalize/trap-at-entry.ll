; An exported function whose first instruction traps loops for ever.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s

; CHECK: alloca i32
; CHECK: after.trap:
; CHECK-NEXT: store volatile i32 1
; CHECK-NEXT: br label %after.trap

target triple = "spir64"

define spir_func void @f() {
  call void @llvm.trap()
  ret void
}

declare void @llvm.trap()
