; With function pointers, a list of constructors keeps its priorities. Without
; them, each constructor is an entry point.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_function_pointers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=Initializer
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s --check-prefix=OFF

; SPV: LinkageAttributes "llvm.global_ctors" Export
; IR: @llvm.global_ctors = appending addrspace(1) global {{.*}} { i32 200, ptr @start, ptr null }
; OFF: OpExecutionMode %start Initializer

target triple = "spir64"

@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @start, ptr null }]

define internal spir_func void @start() {
  ret void
}
