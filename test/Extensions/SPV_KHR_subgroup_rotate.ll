; Rotations of a sub-group, or of each cluster in it.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_subgroup_rotate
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

; SPV: OpGroupNonUniformRotateKHR %float %uint_3 %a %by{{$}}
; SPV: OpGroupNonUniformRotateKHR %float %uint_3 %a %by %uint_4

; IR: @_Z16sub_group_rotatefi
; IR: @_Z26sub_group_clustered_rotatefij

; FRIENDLY: @_Z32__spirv_GroupNonUniformRotateKHRifjj

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_subgroup_rotate

target triple = "spir64"

define spir_func void @f(float %a, i32 %by) {
  %1 = call spir_func float @_Z16sub_group_rotatefi(float %a, i32 %by)
  %2 = call spir_func float @_Z26sub_group_clustered_rotatefij(float %a, i32 %by, i32 4)
  ret void
}

declare spir_func float @_Z16sub_group_rotatefi(float, i32)
declare spir_func float @_Z26sub_group_clustered_rotatefij(float, i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
