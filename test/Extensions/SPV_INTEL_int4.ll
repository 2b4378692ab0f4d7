; 4-bit integers, here packed two to a byte.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_int4
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpCapability Int4TypeINTEL
; SPV: OpTypeInt 4 0
; SPV: %[[A:.+]] = OpBitcast %v2u4 %a
; SPV: OpConvertSToF %v2half %[[A]]

; IR: @_Z38__builtin_spirv_ConvertInt4ToFP16INTELDv2_i(<2 x i4>

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_int4

target triple = "spir64"

define spir_func <2 x half> @f(i8 %a) {
  %r = call spir_func <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELc(i8 %a)
  ret <2 x half> %r
}

declare spir_func <2 x half> @_Z38__builtin_spirv_ConvertInt4ToFP16INTELc(i8)
