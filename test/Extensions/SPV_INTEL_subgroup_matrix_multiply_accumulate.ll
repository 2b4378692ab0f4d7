; The last argument is a mask that says what the integers hold.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_subgroup_matrix_multiply_accumulate
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpSubgroupMatrixMultiplyAccumulateINTEL %v8float %uint_16 %a %b %c MatrixAPackedFloat16INTEL|MatrixBPackedFloat16INTEL

; FRIENDLY: <8 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fi(i32 16, <8 x i16> %a, <8 x i32> %b, <8 x float> %c, i32 3072)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_subgroup_matrix_multiply_accumulate

target triple = "spir64"

define spir_func <8 x float> @f(<8 x i16> %a, <8 x i32> %b, <8 x float> %c) {
  %r = call spir_func <8 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fi(i32 16, <8 x i16> %a, <8 x i32> %b, <8 x float> %c, i32 3072)
  ret <8 x float> %r
}

declare spir_func <8 x float> @_Z45__spirv_SubgroupMatrixMultiplyAccumulateINTELiDv8_sDv8_iDv8_fi(i32, <8 x i16>, <8 x i32>, <8 x float>, i32)
