; OpenCL C has the image last, and SPIR-V first.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_media_block_io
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

; SPV: OpSubgroupImageMediaBlockReadINTEL %uint %in %at %uint_4 %uint_8
; SPV: OpSubgroupImageMediaBlockWriteINTEL %out %at %uint_4 %uint_8 %data

; IR: @_Z35intel_sub_group_media_block_read_uiDv2_iii14ocl_image2d_ro(<2 x i32> %at, i32 4, i32 8, {{.+}} %in)
; IR: @_Z37intel_sub_group_media_block_write_us2Dv2_iiiDv2_t14ocl_image2d_wo

; FRIENDLY: __spirv_SubgroupImageMediaBlockReadINTEL_Rint

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_media_block_io

target triple = "spir64"

define spir_func void @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %in, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %out, <2 x i32> %at, <2 x i16> %data) {
  %1 = call spir_func i32 @_Z35intel_sub_group_media_block_read_uiDv2_iii14ocl_image2d_ro(<2 x i32> %at, i32 4, i32 8, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %in)
  call spir_func void @_Z37intel_sub_group_media_block_write_us2Dv2_iiiDv2_t14ocl_image2d_wo(<2 x i32> %at, i32 4, i32 8, <2 x i16> %data, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %out)
  ret void
}

declare spir_func i32 @_Z35intel_sub_group_media_block_read_uiDv2_iii14ocl_image2d_ro(<2 x i32>, i32, i32, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0))
declare spir_func void @_Z37intel_sub_group_media_block_write_us2Dv2_iiiDv2_t14ocl_image2d_wo(<2 x i32>, i32, i32, <2 x i16>, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
