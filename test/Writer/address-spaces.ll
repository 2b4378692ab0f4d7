; Address spaces become storage classes, and a cast keeps its pointee.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpCapability GenericPointer
; SPV: %private = OpFunctionParameter %_ptr_Function_
; SPV: %global = OpFunctionParameter %_ptr_CrossWorkgroup_
; SPV: %constant = OpFunctionParameter %_ptr_UniformConstant_
; SPV: %local = OpFunctionParameter %_ptr_Workgroup_
; SPV: %a = OpPtrCastToGeneric %_ptr_Generic_{{.+}} %private
; SPV: %b = OpPtrCastToGeneric %_ptr_Generic_{{.+}} %global
; SPV: %c = OpPtrCastToGeneric %_ptr_Generic_{{.+}} %local
; SPV: %d = OpGenericCastToPtr %_ptr_Workgroup_{{.+}} %generic
; IR: @f(ptr %private, ptr addrspace(1) %global, ptr addrspace(2) %constant, ptr addrspace(3) %local, ptr addrspace(4) %generic)
; IR: %a = addrspacecast ptr %private to ptr addrspace(4)
; IR: %b = addrspacecast ptr addrspace(1) %global to ptr addrspace(4)
; IR: %c = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
; IR: %d = addrspacecast ptr addrspace(4) %generic to ptr addrspace(3)

target triple = "spir64"

define spir_func void @f(ptr %private, ptr addrspace(1) %global, ptr addrspace(2) %constant, ptr addrspace(3) %local, ptr addrspace(4) %generic) {
  %a = addrspacecast ptr %private to ptr addrspace(4)
  %b = addrspacecast ptr addrspace(1) %global to ptr addrspace(4)
  %c = addrspacecast ptr addrspace(3) %local to ptr addrspace(4)
  %d = addrspacecast ptr addrspace(4) %generic to ptr addrspace(3)
  ret void
}
