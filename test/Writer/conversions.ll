; Each cast has one instruction.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(i32 %a, float %x, ptr addrspace(1) %p) {
  ; SPV: OpUConvert %uchar %a
  ; IR: = trunc i32 %a to i8
  trunc i32 %a to i8
  ; SPV: OpUConvert %ulong %a
  ; IR: = zext i32 %a to i64
  zext i32 %a to i64
  ; SPV: OpSConvert %ulong %a
  ; IR: = sext i32 %a to i64
  sext i32 %a to i64
  ; SPV: OpFConvert %half %x
  ; IR: = fptrunc float %x to half
  fptrunc float %x to half
  ; SPV: OpFConvert %double %x
  ; IR: = fpext float %x to double
  fpext float %x to double
  ; SPV: OpConvertFToU %ushort %x
  ; IR: = fptoui float %x to i16
  fptoui float %x to i16
  ; SPV: OpConvertFToS %ulong %x
  ; IR: = fptosi float %x to i64
  fptosi float %x to i64
  ; SPV: OpConvertUToF %float %a
  ; IR: = uitofp i32 %a to float
  uitofp i32 %a to float
  ; SPV: OpConvertSToF %double %a
  ; IR: = sitofp i32 %a to double
  sitofp i32 %a to double
  ; SPV: OpBitcast %v4uchar %x
  ; IR: = bitcast float %x to <4 x i8>
  bitcast float %x to <4 x i8>
  ; SPV: OpConvertPtrToU %uint %p
  ; IR: = ptrtoint ptr addrspace(1) %p to i32
  ptrtoint ptr addrspace(1) %p to i32
  ; SPV: OpConvertUToPtr %_ptr_Workgroup_uchar %a
  ; IR: = inttoptr i32 %a to ptr addrspace(3)
  inttoptr i32 %a to ptr addrspace(3)
  ret void
}
