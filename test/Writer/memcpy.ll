; One alignment covers both pointers of a copy, so it is the smaller. A copy of
; no bytes is invalid in SPIR-V.

; RUN: llvm-spirv %s --spirv-max-version=1.3 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpCopyMemorySized %to %from %n Volatile|Aligned 4
; SPV-NOT: OpCopyMemorySized
; IR: call void @llvm.memcpy.p1.p2.i64(ptr addrspace(1) align 4 %to, ptr addrspace(2) align 4 %from, i64 %n, i1 true)

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %to, ptr addrspace(2) %from, i64 %n) {
  call void @llvm.memcpy.p1.p2.i64(ptr addrspace(1) align 16 %to, ptr addrspace(2) align 4 %from, i64 %n, i1 true)
  call void @llvm.memcpy.p1.p2.i64(ptr addrspace(1) %to, ptr addrspace(2) %from, i64 0, i1 false)
  ret void
}
