; A local variable that other modules use keeps its initialiser.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

target triple = "spir64"

; CHECK: @exported = addrspace(3) global i64 42
@exported = addrspace(3) global i64 42
; CHECK: @slot = {{.*}}addrspace(3) global i64 0
@slot = linkonce_odr addrspace(3) global i64 0

; CHECK: define spir_func i64 @from_library(
define spir_func i64 @from_library() {
  %r = load i64, ptr addrspace(3) @slot
  ret i64 %r
}

; CHECK: define spir_kernel void @k(
; CHECK: store i64 42, ptr addrspace(3) @exported
define spir_kernel void @k(ptr addrspace(1) %out) {
  %r = load i64, ptr addrspace(3) @exported
  store i64 %r, ptr addrspace(1) %out
  ret void
}
