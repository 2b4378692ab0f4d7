; A product of matrices with a scale for each.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate

; FRIENDLY: <8 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fcci(i32 16, <8 x i16> %a, <8 x i32> %b, <8 x float> %c, i8 signext %s, i8 signext %s, i32 3145728)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate

target triple = "spir64"

define spir_func <8 x float> @f(<8 x i16> %a, <8 x i32> %b, <8 x float> %c, i8 %s) {
  %r = call spir_func <8 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fcci(i32 16, <8 x i16> %a, <8 x i32> %b, <8 x float> %c, i8 signext %s, i8 signext %s, i32 3145728)
  ret <8 x float> %r
}

declare spir_func <8 x float> @_Z51__spirv_SubgroupScaledMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fcci(i32, <8 x i16>, <8 x i32>, <8 x float>, i8 signext, i8 signext, i32)
