; SYCL wraps 16-bit floats in classes. The names of calls get them back, though
; the pointers are untyped.

; RUN: llvm-spirv --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_KHR_untyped_pointers %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | sed -E 's/(OpCooperativeMatrixLoadKHR %[^ ]+) %[^ ]+/\1 %row/' \
; RUN:   | spirv-as - -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s
; RUN: llvm-spirv --spirv-ext=+SPV_KHR_cooperative_matrix %t.bc -o %t.spv
; RUN: spirv-val %t.spv

; CHECK: call {{.+}}__spirv_CooperativeMatrixLoadKHR{{.+}}PU3AS110class.halfii(

target triple = "spir64"

%class.half = type { half }

define spir_func void @f(ptr addrspace(1) %p, i64 %n) {
  %row = getelementptr %class.half, ptr addrspace(1) %p, i64 %n
  call spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0)
      @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1) %row, i32 0, i32 8)
  ret void
}

declare spir_func target("spirv.CooperativeMatrixKHR", half, 3, 8, 8, 0)
    @__spirv_CooperativeMatrixLoadKHR(ptr addrspace(1), i32, i32)
