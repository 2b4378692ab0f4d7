; Kernels may have the core's instructions on bit fields.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_bit_instructions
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
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpCapability BitInstructions
; SPV: OpBitFieldUExtract %uint %a %uint_4 %uint_8
; SPV: OpBitReverse %uint %b

; IR: @_Z25bitfield_extract_unsignedijj
; IR: @llvm.bitreverse.i32(i32 %b)
; IR: !"cl_khr_extended_bit_ops"

; FRIENDLY: @_Z24__spirv_BitFieldUExtractjjj

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_bit_instructions

target triple = "spir64"

define spir_func i32 @f(i32 %a) {
  %b = call spir_func i32 @_Z25bitfield_extract_unsignedijj(i32 %a, i32 4, i32 8)
  %r = call i32 @llvm.bitreverse.i32(i32 %b)
  ret i32 %r
}

declare spir_func i32 @_Z25bitfield_extract_unsignedijj(i32, i32, i32)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
