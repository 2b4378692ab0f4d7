; Arithmetic on a cooperative matrix of bfloat needs the extension that it needs
; on a scalar.

; RUN: not llvm-spirv --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_KHR_bfloat16 %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
; ERROR: SPV_INTEL_bfloat16_arithmetic

; RUN: llvm-spirv --spirv-ext=+SPV_KHR_cooperative_matrix,+SPV_KHR_bfloat16,+SPV_INTEL_bfloat16_arithmetic %s -o %t.spv
; RUN: llvm-spirv -to-text %t.spv -o - | FileCheck %s
; CHECK: Capability BFloat16ArithmeticINTEL
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR
; IR: call {{.*}}__spirv_FSub

target triple = "spir64"

declare target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) @__spirv_FSub(target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2), target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2))

define spir_func void @f(target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) %m) {
  call target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) @__spirv_FSub(target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) %m, target("spirv.CooperativeMatrixKHR", bfloat, 3, 8, 8, 2) %m)
  ret void
}
