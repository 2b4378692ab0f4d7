; Images of 64-bit integers. OpenCL C has no functions for them, so their texels
; are read and written by friendly calls in every spelling.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_shader_image_int64
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-spirv %{allow} %t.bc -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF

; SPV: OpCapability Int64ImageEXT
; SPV: OpTypeImage %ulong 2D 0 0 0 0 R64ui ReadOnly
; SPV: OpImageRead %v4ulong
; SPV: OpImageWrite

; IR: %texel = call spir_func <4 x i64> @{{.*}}__spirv_ImageRead_Rlong4
; IR: call spir_func void @{{.*}}__spirv_ImageWrite{{.*}}<4 x i64> %texel

; OFF: needs SPV_EXT_shader_image_int64

target triple = "spir64"

define spir_kernel void @copy(target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 0) %from,
                              target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 1) %to,
                              <2 x i32> %at) {
  %texel = call spir_func <4 x i64> @__spirv_ImageRead_Rlong4(
      target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 0) %from, <2 x i32> %at)
  call spir_func void @__spirv_ImageWrite(
      target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 1) %to, <2 x i32> %at, <4 x i64> %texel)
  ret void
}

declare spir_func <4 x i64> @__spirv_ImageRead_Rlong4(
    target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 0), <2 x i32>)
declare spir_func void @__spirv_ImageWrite(
    target("spirv.Image", i64, 1, 0, 0, 0, 0, 40, 1), <2 x i32>, <4 x i64>)
