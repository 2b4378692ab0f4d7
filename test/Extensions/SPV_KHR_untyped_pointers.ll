; Pointers are untyped only if the extension is named. They stay typed where the
; pointee has a meaning.

; DEFINE: %{on} = --spirv-ext=+SPV_KHR_untyped_pointers
; RUN: llvm-spirv %s %{on} -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: sed '/^declare/,$d' %s > %t.ll
; RUN: %run-kernel %t.ll --routes=host --flags=%{on}
; RUN: llvm-spirv %s --spirv-ext=+all -o - | spirv-dis - | FileCheck %s --check-prefix=OFF --implicit-check-not=Untyped

; in:  i32 5
; out: i32 5 9

; SPV: %table = OpUntypedVariableKHR %_ptr_CrossWorkgroup CrossWorkgroup %_arr_uint
; SPV: %slots = OpUntypedVariableKHR %_ptr_Function Function
; SPV: %slot = OpUntypedPtrAccessChainKHR %_ptr_Function %_arr__ptr_CrossWorkgroup_uint_1 %slots %uint_1
; SPV-NEXT: OpStore %slot %in
; SPV: %generic = OpPtrCastToGeneric %_ptr_Generic %again
; SPV-NEXT: %x = OpLoad %uint %generic
; SPV: OpAtomicExchange %uint %out
; SPV: %copy = OpFunctionParameter %_ptr_Function_pair
; SPV: %[[BYTES:.+]] = OpIMul %ulong %n %ulong_4
; SPV: OpUntypedPrefetchKHR %{{.+}} %[[BYTES]]
; IR: @table = internal addrspace(1) global [2 x i32] [i32 8, i32 9]
; IR: %slots = alloca [2 x ptr addrspace(1)]
; IR: @others(ptr byval(%pair) {{.*}}%copy
; IR: call spir_func void @_Z8prefetchPU3AS1Kcm(
; OFF: OpTypePointer

target triple = "spir64"

%pair = type { i32, float }

@table = internal addrspace(1) global [2 x i32] [i32 8, i32 9]
@second = internal addrspace(1) global ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @table, i32 1)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %slots = alloca [2 x ptr addrspace(1)]
  %slot = getelementptr ptr addrspace(1), ptr %slots, i32 1
  store ptr addrspace(1) %in, ptr %slot
  %again = load ptr addrspace(1), ptr %slot
  %generic = addrspacecast ptr addrspace(1) %again to ptr addrspace(4)
  %x = load i32, ptr addrspace(4) %generic
  %old = atomicrmw xchg ptr addrspace(1) %out, i32 %x monotonic
  %address = load ptr addrspace(1), ptr addrspace(1) @second
  %y = load i32, ptr addrspace(1) %address
  %next = getelementptr inbounds i8, ptr addrspace(1) %out, i32 4
  store i32 %y, ptr addrspace(1) %next
  ret void
}

declare spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kfm(ptr addrspace(1), i64)

define spir_func void @others(ptr byval(%pair) %copy, ptr addrspace(1) %p, i64 %n) {
  call spir_func void @_Z20__spirv_ocl_prefetchPU3AS1Kfm(ptr addrspace(1) %p, i64 %n)
  ret void
}
