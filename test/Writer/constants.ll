; Constants keep every bit. A narrow one is zero-extended to its word.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpConstant %uchar 255
; SPV-DAG: OpConstant %ushort 32768
; SPV-DAG: OpConstant %ulong 18446744069414584321
; SPV-DAG: OpConstant %float -0{{$}}
; SPV-DAG: OpConstant %float 0x1.8002p+128
; SPV-DAG: OpConstant %half 0x1p-24
; SPV-DAG: OpConstantNull %_arr_uint_uint_1000
; SPV-DAG: OpConstantComposite %v2uint %uint_1 %uint_2

target triple = "spir64"

; IR: @byte = addrspace(1) global i8 -1
@byte = addrspace(1) global i8 -1
; IR: @short = addrspace(1) global i16 -32768
@short = addrspace(1) global i16 -32768
; IR: @long = addrspace(1) global i64 -4294967295
@long = addrspace(1) global i64 -4294967295
; IR: @minus_zero = addrspace(1) global float -0.0
@minus_zero = addrspace(1) global float -0.0
; IR: @nan = addrspace(1) global float 0x7FF8002000000000
@nan = addrspace(1) global float 0x7FF8002000000000
; IR: @denormal = addrspace(1) global half 0xH0001
@denormal = addrspace(1) global half 0xH0001
; IR: @zeros = addrspace(1) global [1000 x i32] zeroinitializer
@zeros = addrspace(1) global [1000 x i32] zeroinitializer
; IR: @text = addrspace(2) constant [3 x i8] c"hi\00"
@text = addrspace(2) constant [3 x i8] c"hi\00"
; IR: @mixed = addrspace(1) global {{.*}}{ <2 x i32> <i32 1, i32 2>, ptr addrspace(1) null, float undef }
@mixed = addrspace(1) global { <2 x i32>, ptr addrspace(1), float } { <2 x i32> <i32 1, i32 2>, ptr addrspace(1) null, float undef }
