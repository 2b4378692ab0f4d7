; Shuffles, and block reads whose names have the shape of the data.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_subgroups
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

; SPV: OpSubgroupShuffleDownINTEL %float %a %b %uint_1
; SPV: OpSubgroupBlockReadINTEL %v4ushort

; IR: @_Z28intel_sub_group_shuffle_downffj
; IR: @_Z30intel_sub_group_block_read_us4PU3AS1Kt

; FRIENDLY: __spirv_SubgroupBlockReadINTEL_Rshort4

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_subgroups

target triple = "spir64"

define spir_func void @f(float %a, float %b, ptr addrspace(1) %p) {
  %1 = call spir_func float @_Z28intel_sub_group_shuffle_downffj(float %a, float %b, i32 1)
  %2 = call spir_func <4 x i16> @_Z30intel_sub_group_block_read_us4PU3AS1Kt(ptr addrspace(1) %p)
  ret void
}

declare spir_func float @_Z28intel_sub_group_shuffle_downffj(float, float, i32)
declare spir_func <4 x i16> @_Z30intel_sub_group_block_read_us4PU3AS1Kt(ptr addrspace(1))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
