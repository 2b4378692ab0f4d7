; Friendly IR may pass the sizes of a range as arrays.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpBuildNDRange %{{.+}} %global %local %offset
; IR: call spir_func void @_Z10ndrange_2DPKmS0_S0_(

target triple = "spir64"

%ndrange_t = type { i32, [3 x i64], [3 x i64], [3 x i64] }

define spir_func void @f(ptr %range, [2 x i64] %global, [2 x i64] %local, [2 x i64] %offset) {
  call spir_func void @_Z23__spirv_BuildNDRange_2DPlS_S_(ptr sret(%ndrange_t) %range,
      [2 x i64] %global, [2 x i64] %local, [2 x i64] %offset)
  ret void
}

declare spir_func void @_Z23__spirv_BuildNDRange_2DPlS_S_(ptr sret(%ndrange_t), [2 x i64], [2 x i64], [2 x i64])
