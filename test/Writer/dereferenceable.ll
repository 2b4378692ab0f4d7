; dereferenceable bounds a pointer's extent from below, and MaxByteOffset from
; above, so one gives the other only where no access goes further.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-NOT: MaxByteOffset
; SPV: OpDecorate %within MaxByteOffset 8
; SPV-NOT: MaxByteOffset
; IR: @k(ptr addrspace(1) %beyond, ptr addrspace(1) %within)

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) dereferenceable(8) %beyond, ptr addrspace(1) dereferenceable(8) %within) {
  %far = getelementptr i32, ptr addrspace(1) %beyond, i64 9
  %near = getelementptr i32, ptr addrspace(1) %within, i64 1
  store i32 0, ptr addrspace(1) %far
  store i32 0, ptr addrspace(1) %near
  ret void
}
