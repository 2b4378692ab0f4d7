; What other modules see takes its pointees from the declaration, never from
; the body, so that a caller translated apart agrees.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %mangled = OpFunctionParameter %_ptr_CrossWorkgroup_v4float
; SPV: %plain = OpFunctionParameter %_ptr_CrossWorkgroup_uchar
; SPV: %result = OpFunctionParameter %_ptr_Function_Pair
; SPV: %copy = OpFunctionParameter %_ptr_Function_Pair
; SPV: %described = OpFunctionParameter %_ptr_CrossWorkgroup_v2ushort
; IR: @by_value(ptr sret(%Pair) %result, ptr byval(%Pair) %copy)

target triple = "spir64"

%Pair = type { i32, float }

define spir_func void @_Z1fPU3AS1Dv4_f(ptr addrspace(1) %mangled) {
  store i32 0, ptr addrspace(1) %mangled
  ret void
}

define spir_func void @unmangled(ptr addrspace(1) %plain) {
  store i32 0, ptr addrspace(1) %plain
  ret void
}

define spir_func void @by_value(ptr sret(%Pair) %result, ptr byval(%Pair) %copy) {
  ret void
}

define spir_kernel void @k(ptr addrspace(1) %described) !kernel_arg_base_type !{!"short __attribute__((ext_vector_type(2)))*"} {
  store i32 0, ptr addrspace(1) %described
  ret void
}
