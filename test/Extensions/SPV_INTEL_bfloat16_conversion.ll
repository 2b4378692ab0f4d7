; Conversions between float and the bits of a bfloat16.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_bfloat16_conversion
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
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
; RUN: not llvm-spirv %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/double.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DOUBLE

; SPV: OpConvertFToBF16INTEL %v2ushort %a
; SPV: OpConvertBF16ToFINTEL %float %b

; IR: @_Z34intel_convert_bfloat162_as_ushort2Dv2_f
; IR: @_Z31intel_convert_as_bfloat16_floatt

; FRIENDLY: @_Z27__spirv_ConvertBF16ToFINTELs

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_bfloat16_conversion

;--- good.ll
target triple = "spir64"

define spir_func void @f(<2 x float> %a, i16 %b) {
  %1 = call spir_func <2 x i16> @_Z34intel_convert_bfloat162_as_ushort2Dv2_f(<2 x float> %a)
  %2 = call spir_func float @_Z27__spirv_ConvertBF16ToFINTELs(i16 %b)
  ret void
}

declare spir_func <2 x i16> @_Z34intel_convert_bfloat162_as_ushort2Dv2_f(<2 x float>)
declare spir_func float @_Z27__spirv_ConvertBF16ToFINTELs(i16)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}

;--- double.ll
; DOUBLE: cannot be called as
target triple = "spir64"

define spir_func void @f(double %a) {
  %1 = call spir_func i16 @_Z27__spirv_ConvertFToBF16INTELd(double %a)
  ret void
}

declare spir_func i16 @_Z27__spirv_ConvertFToBF16INTELd(double)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
