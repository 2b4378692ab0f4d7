; Friendly IR makes specialisation constants by calls. The reader gives those
; that are not set their defaults.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %[[INT:.+]] SpecId 10
; SPV: OpDecorate %[[FLOAT:.+]] SpecId 11
; SPV: OpDecorate %[[BOOL:.+]] SpecId 12
; SPV: %[[INT]] = OpSpecConstant %uint 7
; SPV: %[[FLOAT]] = OpSpecConstant %float 1.5
; SPV: %[[BOOL]] = OpSpecConstantTrue %bool
; SPV: OpSpecConstantComposite %All %[[INT]] %[[FLOAT]] %[[BOOL]]
; IR: ret %All { i32 7, float 1.500000e+00, i1 true }

target triple = "spir64"

%All = type { i32, float, i1 }

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
declare float @_Z20__spirv_SpecConstantif(i32, float)
declare i1 @_Z20__spirv_SpecConstantib(i32, i1)
declare %All @_Z29__spirv_SpecConstantCompositeifb(i32, float, i1)

define spir_func %All @f() {
  %i = call i32 @_Z20__spirv_SpecConstantii(i32 10, i32 7)
  %x = call float @_Z20__spirv_SpecConstantif(i32 11, float 1.5)
  %b = call i1 @_Z20__spirv_SpecConstantib(i32 12, i1 true)
  %all = call %All @_Z29__spirv_SpecConstantCompositeifb(i32 %i, float %x, i1 %b)
  ret %All %all
}
