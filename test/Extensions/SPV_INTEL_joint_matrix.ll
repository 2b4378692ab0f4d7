; More instructions on cooperative matrices, and more meanings for their
; components.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_joint_matrix,+SPV_KHR_cooperative_matrix,+SPV_INTEL_tensor_float32_conversion
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_joint_matrix %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_INTEL_tensor_float32_conversion %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_joint_matrix

; IR: __spirv_CooperativeMatrixPrefetchINTEL{{.+}}, i32 8, i32 8, i32 1, i32 0, i64 16)
; IR: @_Z94__spirv_CooperativeMatrixLoadCheckedINTEL_RPU3AS143__spirv_CooperativeMatrixKHR__short_3_8_8_0PU3AS1siiiiil
; IR: __spirv_CooperativeMatrixMulAddKHR{{.+}} %c, i32 64)
; IR: @_Z25__spirv_RoundFToTF32INTELPU3AS143__spirv_CooperativeMatrixKHR__float_3_8_8_2
; IR: __spirv_JointMatrixGetElementCoordINTEL
; IR: __spirv_CooperativeMatrixStoreOffsetINTELPU3AS1fii

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_joint_matrix

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 1) %b, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %c) {
  call spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1) %p, i32 8, i32 8, i32 1, i32 0, i64 16)
  %a = call spir_func target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 0) @_Z41__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1) %p, i32 1, i32 2, i32 0, i32 30, i32 40, i64 16)
  %d = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z34__spirv_CooperativeMatrixMulAddKHR(target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 0) %a, target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 1) %b, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %c, i32 64)
  %e = call spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z25__spirv_RoundFToTF32INTEL(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %d)
  %at = call spir_func <2 x i32> @_Z39__spirv_JointMatrixGetElementCoordINTEL(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %e, i32 0)
  call spir_func void @_Z41__spirv_CooperativeMatrixStoreOffsetINTEL(ptr addrspace(1) %p, i32 3, i32 4, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) %e, i32 0, i64 16)
  ret void
}

declare spir_func void @_Z38__spirv_CooperativeMatrixPrefetchINTEL(ptr addrspace(1), i32, i32, i32, i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 0) @_Z41__spirv_CooperativeMatrixLoadCheckedINTEL(ptr addrspace(1), i32, i32, i32, i32, i32, i64)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z34__spirv_CooperativeMatrixMulAddKHR(target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 0), target("spirv.CooperativeMatrixKHR", i16, 3, 8, 8, 1), target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), i32)
declare spir_func target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2) @_Z25__spirv_RoundFToTF32INTEL(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2))
declare spir_func <2 x i32> @_Z39__spirv_JointMatrixGetElementCoordINTEL(target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), i32)
declare spir_func void @_Z41__spirv_CooperativeMatrixStoreOffsetINTEL(ptr addrspace(1), i32, i32, target("spirv.CooperativeMatrixKHR", float, 3, 8, 8, 2), i32, i64)
