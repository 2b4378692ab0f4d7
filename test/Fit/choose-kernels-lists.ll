; Constructors stay, lists lose what goes, and a kernel that is only called is
; no entry point. Code that goes is not refused.

; RUN: not llvm-spirv %s -o %t.spv
; RUN: llvm-spirv --spirv-kernel=k %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpEntryPoint --implicit-check-not=gone
; RUN: llvm-spirv -r --spirv-kernel=k %t.spv -S | FileCheck %s --check-prefix=IR
; CHECK-DAG: OpEntryPoint Kernel %k "k"
; CHECK-DAG: OpEntryPoint Kernel %[[SETUP:.+]] "{{.*}}setup"
; CHECK-DAG: OpExecutionMode %[[SETUP]] Initializer
; IR: @llvm.global_ctors

target triple = "spir64"

@state = internal addrspace(1) global i32 0
@gone = addrspace(1) global i32 0
@llvm.used = appending global [2 x ptr addrspace(1)] [ptr addrspace(1) @gone, ptr addrspace(1) @state], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @setup, ptr null }]

define internal spir_func void @setup() {
  store i32 1, ptr addrspace(1) @state
  ret void
}

define spir_kernel void @called(ptr addrspace(1) %out) {
  %value = load i32, ptr addrspace(1) @state
  store i32 %value, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %out) {
  call spir_kernel void @called(ptr addrspace(1) %out)
  ret void
}

define spir_kernel void @also.gone(ptr addrspace(1) %out, x86_fp80 %x) {
  store x86_fp80 %x, ptr addrspace(1) %out
  ret void
}
