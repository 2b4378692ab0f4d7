; Vectors of 8 and 16 elements need Vector16.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpCapability Vector16
; SPV: OpTypeFunction %void %v2bool %v3float %v4uint %v8ushort %v16uchar
; IR: @f(<2 x i1> %a, <3 x float> %b, <4 x i32> %c, <8 x i16> %d, <16 x i8> %e)

target triple = "spir64"

define spir_func void @f(<2 x i1> %a, <3 x float> %b, <4 x i32> %c, <8 x i16> %d, <16 x i8> %e) {
  ret void
}
