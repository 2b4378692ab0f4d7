; Where all uses agree, the pointee follows them through slots, selects and
; calls, and nothing is cast.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: spirv-dis %t.spv | not grep OpBitcast

; SPV: %inner = OpFunctionParameter %_ptr_CrossWorkgroup_float
; SPV: %p = OpFunctionParameter %_ptr_CrossWorkgroup_float
; SPV: %q = OpFunctionParameter %_ptr_CrossWorkgroup_float
; SPV: %slot = OpVariable %_ptr_Function__ptr_CrossWorkgroup_float
; IR: %either = select i1 %c, ptr addrspace(1) %kept, ptr addrspace(1) %q

target triple = "spir64"

define internal spir_func void @set(ptr addrspace(1) %inner) {
  store float 1.0, ptr addrspace(1) %inner
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q, i32 %n) {
  %slot = alloca ptr addrspace(1)
  store ptr addrspace(1) %p, ptr %slot
  %kept = load ptr addrspace(1), ptr %slot
  %c = icmp eq i32 %n, 0
  %either = select i1 %c, ptr addrspace(1) %kept, ptr addrspace(1) %q
  call spir_func void @set(ptr addrspace(1) %either)
  ret void
}
