; Poison and freeze keep their forms if the extension is named, and every kernel
; then has ArithmeticPoisonKHR.

; RUN: split-file %s %t
; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_poison_freeze
; RUN: llvm-spirv %{allow} %t/write.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv -o %t.ll
; RUN: FileCheck %s --check-prefix=IR --implicit-check-not=__spirv_ < %t.ll
; RUN: llvm-spirv %{allow} %t.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv --spirv-ext=+all -S %t/write.ll -o - | not grep -i 'poison\|freeze'
; RUN: llvm-spirv -S %t.ll -o - | not grep -i 'poison\|freeze'

; SPV: OpExecutionMode %k ArithmeticPoisonKHR
; SPV: OpExecutionMode %idle ArithmeticPoisonKHR
; SPV: %fixed = OpFreezeKHR %ulong %bit
; SPV: OpPoisonKHR %v2uint
; SPV: %lanes = OpFreezeKHR %v2uint %half
; SPV: %place = OpFreezeKHR %{{.+}} %p
; SPV: %pair = OpFreezeKHR %{{.+}} %made

; IR: %fixed = freeze i64 %bit
; IR: %half = insertelement <2 x i32> poison, i32 %n
; IR: %lanes = freeze <2 x i32> %half
; IR: %place = freeze ptr addrspace(1) %p
; IR: %quotient = udiv i64 %fixed, %amount

; With that mode a division by zero is no fault, as long as the result is frozen.
; RUN: spirv-as %t/divide.spvasm -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | opt -O2 -S | FileCheck %s --check-prefix=DIVIDE
; DIVIDE-LABEL: @by_zero(
; DIVIDE-NEXT: ret i32 7
; DIVIDE-LABEL: @overflows(
; DIVIDE-NEXT: ret i32 -2147483648

;--- write.ll
target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p, i64 %amount, i32 %n) {
  %bit = shl i64 1, %amount
  %fixed = freeze i64 %bit
  %half = insertelement <2 x i32> poison, i32 %n, i32 0
  %lanes = freeze <2 x i32> %half
  %place = freeze ptr addrspace(1) %p
  store volatile <2 x i32> %lanes, ptr addrspace(1) %place
  %made = insertvalue { i32, float } { i32 poison, float 1.0 }, i32 %n, 0
  %pair = freeze { i32, float } %made
  store volatile { i32, float } %pair, ptr addrspace(1) %p
  %quotient = udiv i64 %fixed, %amount
  store volatile i64 %quotient, ptr addrspace(1) %p
  ; This type has to be split, so its freeze goes the other way.
  %wide = zext i64 %bit to i128
  %split = freeze i128 %wide
  store volatile i128 %split, ptr addrspace(1) %p
  ret void
}

@__spirv_BuiltInGlobalSize = external addrspace(1) constant <3 x i64>
@__spirv_BuiltInGlobalOffset = external addrspace(1) constant <3 x i64>

define spir_func i64 @either(i1 %c) {
  %chosen = select i1 %c, ptr addrspace(1) @__spirv_BuiltInGlobalSize,
                          ptr addrspace(1) @__spirv_BuiltInGlobalOffset
  %variable = freeze ptr addrspace(1) %chosen
  %v = load i64, ptr addrspace(1) %variable
  ret i64 %v
}

define spir_kernel void @idle() {
  ret void
}

define spir_func i32 @flat(ptr addrspace(1) %p) {
  %any = addrspacecast ptr addrspace(1) %p to ptr
  %some = freeze ptr %any
  %v = load i32, ptr %some
  ret i32 %v
}

;--- divide.spvasm
OpCapability Addresses
OpCapability Linkage
OpCapability Kernel
OpCapability PoisonFreezeKHR
OpExtension "SPV_KHR_poison_freeze"
OpMemoryModel Physical64 OpenCL
OpDecorate %by_zero LinkageAttributes "by_zero" Export
OpDecorate %overflows LinkageAttributes "overflows" Export
%uint = OpTypeInt 32 0
%zero = OpConstant %uint 0
%seven = OpConstant %uint 7
%least = OpConstant %uint 0x80000000
%minus_one = OpConstant %uint 0xFFFFFFFF
%fn = OpTypeFunction %uint
%by_zero = OpFunction %uint None %fn
%1 = OpLabel
%2 = OpUDiv %uint %seven %zero
%3 = OpFreezeKHR %uint %2
OpReturnValue %3
OpFunctionEnd
%overflows = OpFunction %uint None %fn
%4 = OpLabel
%5 = OpSDiv %uint %least %minus_one
%6 = OpFreezeKHR %uint %5
OpReturnValue %6
OpFunctionEnd
