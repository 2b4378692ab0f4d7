; A vector compute variable in address space 0 has Private storage. It is loaded
; and stored as such, and any other use has its address as a Function pointer.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_vector_compute
; RUN: llvm-spirv %s %{allow} -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc %{allow} -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv %s %{allow},+SPV_KHR_untyped_pointers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=WITHOUT

; SPV: %state = OpVariable %_ptr_Private_v4uint Private
; SPV: OpLoad %v4uint %state
; SPV: OpStore %state

; IR: @state = internal global <4 x i32>
; IR: @where = addrspace(1) global ptr @state
; IR: load volatile <4 x i32>, ptr @state
; IR: call spir_func void @use(ptr @state)

; WITHOUT: allow it with --spirv-ext=+SPV_INTEL_vector_compute

target triple = "spir64"

@state = internal global <4 x i32> poison "VCGlobalVariable"
@where = addrspace(1) global ptr @state

define spir_kernel void @k(i64 %n) {
  %old = load volatile <4 x i32>, ptr @state
  store volatile <4 x i32> %old, ptr @state
  call spir_func void @use(ptr @state)
  %first = load i32, ptr @state
  %lane = getelementptr i32, ptr addrspace(4) addrspacecast (ptr @state to ptr addrspace(4)), i64 %n
  store i32 %first, ptr addrspace(4) %lane
  ret void
}

declare spir_func void @use(ptr)
