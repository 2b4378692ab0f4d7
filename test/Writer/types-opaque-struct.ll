; An imported variable may have a struct type with no body.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpTypeOpaque "Hidden"
; SPV: %secret = OpVariable %_ptr_CrossWorkgroup_Opaque_Hidden CrossWorkgroup
; IR: %Hidden = type opaque
; IR: @secret = external addrspace(1) global %Hidden

target triple = "spir64"

%Hidden = type opaque
@secret = external addrspace(1) global %Hidden

define spir_func ptr addrspace(1) @f() {
  ret ptr addrspace(1) @secret
}
