; Bits of the mask say that the matrices hold 4-bit floats.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate_float4,+SPV_INTEL_subgroup_matrix_multiply_accumulate
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_subgroup_matrix_multiply_accumulate_float4 %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_subgroup_matrix_multiply_accumulate_float4

; FRIENDLY: <8 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fi(i32 16, <8 x i16> %a, <8 x i32> %b, <8 x float> %c, i32 786432)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_subgroup_matrix_multiply_accumulate_float4

target triple = "spir64"

define spir_func <8 x float> @f(<8 x i16> %a, <8 x i32> %b, <8 x float> %c) {
  %r = call spir_func <8 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fi(i32 16, <8 x i16> %a, <8 x i32> %b, <8 x float> %c, i32 786432)
  ret <8 x float> %r
}

declare spir_func <8 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fi(i32, <8 x i16>, <8 x i32>, <8 x float>, i32)
