; Products and bitwise operations over a whole group.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_uniform_group_instructions
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpGroupFMulKHR %float %uint_2 Reduce %a
; SPV: OpGroupBitwiseXorKHR %uint %uint_2 InclusiveScan %b
; SPV: OpGroupBitwiseOrKHR %uint %uint_2 Reduce %b

; IR: @_Z21work_group_reduce_mulf
; IR: @_Z37work_group_scan_inclusive_bitwise_xori
; IR: @_Z28work_group_reduce_bitwise_ori

; FRIENDLY: @_Z20__spirv_GroupFMulKHRiif

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_uniform_group_instructions

target triple = "spir64"

define spir_func void @f(float %a, i32 %b) {
  %1 = call spir_func float @_Z21work_group_reduce_mulf(float %a)
  %2 = call spir_func i32 @_Z29work_group_scan_inclusive_xori(i32 %b)
  %3 = call spir_func i32 @_Z28work_group_reduce_bitwise_ori(i32 %b)
  ret void
}

declare spir_func float @_Z21work_group_reduce_mulf(float)
declare spir_func i32 @_Z29work_group_scan_inclusive_xori(i32)
declare spir_func i32 @_Z28work_group_reduce_bitwise_ori(i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
