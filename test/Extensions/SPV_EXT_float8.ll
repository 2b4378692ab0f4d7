; 8-bit floats are bytes in IR, and have their type only around a conversion.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_float8,+SPV_KHR_bfloat16
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv --spirv-ext=+SPV_KHR_bfloat16 %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/lanes.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=LANES

; SPV: OpCapability Float8EXT
; SPV: OpDecorate %[[CLAMPED:.+]] SaturatedToLargestFloat8NormalConversionEXT
; SPV: %[[A:.+]] = OpBitcast %fp8e4m3 %a
; SPV: OpFConvert %half %[[A]]
; SPV: %[[V:.+]] = OpFConvert %v4fp8e5m2 %b
; SPV: OpBitcast %v4uchar %[[V]]
; SPV: OpFConvert %v4fp8e4m3 %b
; SPV: OpBitcast %uint
; SPV: %[[CLAMPED]] = OpFConvert %fp8e4m3 %c

; FRIENDLY: @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTc(i8 {{.*}}%a)
; FRIENDLY: <4 x i8> @_Z36__builtin_spirv_ConvertBF16ToE5M2EXTDv4_DF16b
; FRIENDLY: <4 x i8> @_Z36__builtin_spirv_ConvertBF16ToE4M3EXTDv4_DF16b
; FRIENDLY: @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh

; WITHOUT: with --spirv-ext={{.*}}+SPV_EXT_float8

;--- good.ll
target triple = "spir64"

define spir_func half @f(i8 %a, <4 x bfloat> %b, half %c) {
  %r = call spir_func half @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTc(i8 %a)
  %v = call spir_func <4 x i8> @_Z36__builtin_spirv_ConvertBF16ToE5M2EXTDv4_DF16b(<4 x bfloat> %b)
  %p = call spir_func i32 @_Z36__builtin_spirv_ConvertBF16ToE4M3EXTDv4_DF16b(<4 x bfloat> %b)
  %s = call spir_func i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half %c)
  ret half %r
}

declare spir_func half @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTc(i8)
declare spir_func <4 x i8> @_Z36__builtin_spirv_ConvertBF16ToE5M2EXTDv4_DF16b(<4 x bfloat>)
declare spir_func i32 @_Z36__builtin_spirv_ConvertBF16ToE4M3EXTDv4_DF16b(<4 x bfloat>)
declare spir_func i8 @_Z43__builtin_spirv_ClampConvertFP16ToE4M3INTELDh(half)

;--- lanes.ll
; LANES: the builtin '__builtin_spirv_ConvertE4M3ToFP16EXT' cannot be called as
target triple = "spir64"

define spir_func void @f(i16 %a) {
  %r = call spir_func half @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTs(i16 %a)
  ret void
}

declare spir_func half @_Z36__builtin_spirv_ConvertE4M3ToFP16EXTs(i16)
