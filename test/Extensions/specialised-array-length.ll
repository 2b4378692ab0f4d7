; An array whose length is a specialisation constant needs no extension,
; wherever its alloca stands.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=OpExtension
; RUN: llvm-spirv -r %t.spv --spec-const=7:i32:12 -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %[[N:.+]] SpecId 7
; SPV: %[[N]] = OpSpecConstant %uint 3
; SPV-DAG: OpTypeArray %float %[[N]]
; SPV-DAG: OpTypeArray %ulong %[[N]]
; SPV: OpLabel
; SPV-NEXT: OpVariable
; SPV-NEXT: OpVariable
; IR-DAG: %early = alloca [12 x float], align 8
; IR-DAG: %late = alloca [12 x i64], align 8

target triple = "spir64"

declare i32 @_Z20__spirv_SpecConstantii(i32, i32)

define spir_kernel void @test(ptr addrspace(1) %out) {
  store i32 0, ptr addrspace(1) %out
  %n = call i32 @_Z20__spirv_SpecConstantii(i32 7, i32 3)
  %early = alloca float, i32 %n, align 8
  store float 1.0, ptr %early
  br label %next
next:
  %late = alloca i64, i32 %n, align 8
  store i64 1, ptr %late
  ret void
}
