; Each width but 32 has a capability, and no integer type is signed.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpCapability Int8
; SPV-DAG: OpCapability Int16
; SPV-DAG: OpCapability Int64
; SPV-DAG: OpCapability Float16{{$}}
; SPV-DAG: OpCapability Float64
; SPV-DAG: %uchar = OpTypeInt 8 0
; SPV-DAG: %ushort = OpTypeInt 16 0
; SPV-DAG: %uint = OpTypeInt 32 0
; SPV-DAG: %ulong = OpTypeInt 64 0
; SPV: OpTypeFunction %void %bool %uchar %ushort %uint %ulong %half %float %double
; IR: @f(i1 %a, i8 %b, i16 %c, i32 %d, i64 %e, half %g, float %h, double %i)

target triple = "spir64"

define spir_func void @f(i1 %a, i8 %b, i16 %c, i32 %d, i64 %e, half %g, float %h, double %i) {
  ret void
}
