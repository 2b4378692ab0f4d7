; Clang 20 and earlier call a kernel directly, which later verifiers refuse.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpEntryPoint Kernel %{{[^ ]+}} "inner"
; SPV-DAG: OpEntryPoint Kernel %{{[^ ]+}} "outer"
; SPV: OpFunctionCall %void
; IR-DAG: define spir_kernel void @inner()
; IR-DAG: define spir_kernel void @outer()

target triple = "spir64"

define spir_kernel void @inner() {
  ret void
}

define spir_kernel void @outer() {
  call spir_kernel void @inner()
  ret void
}
