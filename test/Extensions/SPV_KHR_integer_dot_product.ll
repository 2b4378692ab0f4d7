; Before SPIR-V 1.6 these need the extension. What OpenCL C has no overload for
; is read as friendly IR.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_integer_dot_product --spirv-max-version=1.5
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv --spirv-max-version=1.5 %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpExtension "SPV_KHR_integer_dot_product"
; SPV: OpSUDot %uint %s %u
; SPV: OpUDotAccSat %uint %p %p %uint_1 PackedVectorFormat4x8Bit
; SPV: OpSDot %ulong %v %v

; IR: @_Z3dotDv4_cDv4_h(<4 x i8> %s, <4 x i8> %u)
; IR: @_Z29dot_acc_sat_4x8packed_uu_uintjjj
; IR: @_Z21__spirv_SDotKHR_RlongDv2_sS_

; FRIENDLY: @_Z21__spirv_SUDotKHR_RintDv4_cDv4_h
; FRIENDLY: @_Z27__spirv_UDotAccSatKHR_Ruintjjjj

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_integer_dot_product

target triple = "spir64"

define spir_func void @f(<4 x i8> %u, <4 x i8> %s, i32 %p, <2 x i16> %v) {
  %1 = call spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8> %u, <4 x i8> %s)
  %2 = call spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32 %p, i32 %p, i32 1)
  %3 = call spir_func i64 @_Z21__spirv_SDotKHR_RlongDv2_sS_(<2 x i16> %v, <2 x i16> %v)
  ret void
}

declare spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8>, <4 x i8>)
declare spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32, i32, i32)
declare spir_func i64 @_Z21__spirv_SDotKHR_RlongDv2_sS_(<2 x i16>, <2 x i16>)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
