; The optimiser reads one component of a builtin global at its byte offset.

; RUN: %run-kernel %s --routes=device
; global: 1 5 3
; in:  0
; out: 5 3

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %__spirv_BuiltInGlobalSize BuiltIn GlobalSize
; SPV: %__spirv_BuiltInGlobalSize = OpVariable %_ptr_Input_v3ulong Input
; IR: call spir_func i64 @_Z15get_global_sizej(i32 1)

target triple = "spir64"

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %y = load i64, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @__spirv_BuiltInGlobalSize, i64 8)
  %all = load <3 x i64>, ptr addrspace(1) @__spirv_BuiltInGlobalSize
  %z = extractelement <3 x i64> %all, i32 2
  %next = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %y, ptr addrspace(1) %out
  store i64 %z, ptr addrspace(1) %next
  ret void
}
