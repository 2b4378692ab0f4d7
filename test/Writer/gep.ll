; A GEP is an access chain, in bounds only if it says so.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %member = OpInBoundsPtrAccessChain %_ptr_CrossWorkgroup_float %p %i %uint_1 %j
; SPV: %before = OpPtrAccessChain %_ptr_CrossWorkgroup_Row %p %ulong_18446744073709551615
; IR: %member = getelementptr inbounds %Row, ptr addrspace(1) %p, i64 %i, i32 1, i32 %j
; IR: %before = getelementptr %Row, ptr addrspace(1) %p, i64 -1

target triple = "spir64"

%Row = type { i8, [4 x float] }

define spir_kernel void @k(ptr addrspace(1) %p, i64 %i, i32 %j) {
  %member = getelementptr inbounds %Row, ptr addrspace(1) %p, i64 %i, i32 1, i32 %j
  %before = getelementptr %Row, ptr addrspace(1) %p, i64 -1
  ret void
}
