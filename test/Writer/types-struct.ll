; Structs keep their names, their identity and their packing.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %Packed CPacked
; SPV-NOT: CPacked
; SPV-DAG: %Plain = OpTypeStruct %uchar %uint
; SPV-DAG: %Twin = OpTypeStruct %uchar %uint
; SPV-DAG: %Packed = OpTypeStruct %uchar %uint
; SPV-DAG: %Outer = OpTypeStruct %Plain %_arr__arr_Packed_uint_3_uint_2
; SPV-DAG: %Empty = OpTypeStruct{{$}}
; IR-DAG: %Plain = type { i8, i32 }
; IR-DAG: %Twin = type { i8, i32 }
; IR-DAG: %Packed = type <{ i8, i32 }>
; IR-DAG: %Outer = type { %Plain, [2 x [3 x %Packed]] }
; IR-DAG: %Empty = type {}

target triple = "spir64"

%Plain = type { i8, i32 }
%Twin = type { i8, i32 }
%Packed = type <{ i8, i32 }>
%Outer = type { %Plain, [2 x [3 x %Packed]] }
%Empty = type {}

define spir_func void @f(%Outer %a, %Twin %b, %Empty %c) {
  ret void
}
