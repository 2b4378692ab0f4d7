; Clamping and stochastic rounding, to narrow types and to ordinary ones.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_fp_conversions,+SPV_EXT_float8,+SPV_INTEL_int4
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_fp_conversions %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv --spirv-ext=+SPV_EXT_float8,+SPV_INTEL_int4 %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_fp_conversions

; IR: @_Z46__builtin_spirv_StochasticRoundFP16ToE5M2INTELDhiPi(half %a, i32 %seed, ptr %next)
; IR: @_Z51__builtin_spirv_ClampStochasticRoundFP16ToE4M3INTELDhi
; IR: @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh
; IR: @_Z38__spirv_StochasticRoundFToFINTEL_Rhalffi

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_fp_conversions

target triple = "spir64"

define spir_func void @f(half %a, float %b, i32 %seed, ptr %next) {
  %1 = call spir_func i8 @_Z46__builtin_spirv_StochasticRoundFP16ToE5M2INTELDhiPi(half %a, i32 %seed, ptr %next)
  %2 = call spir_func i8 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToE4M3INTELDhi(half %a, i32 %seed)
  %3 = call spir_func i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(half %a)
  %4 = call spir_func half @_Z38__spirv_StochasticRoundFToFINTEL_Rhalffi(float %b, i32 %seed)
  ret void
}

declare spir_func i8 @_Z46__builtin_spirv_StochasticRoundFP16ToE5M2INTELDhiPi(half, i32, ptr)
declare spir_func i8 @_Z51__builtin_spirv_ClampStochasticRoundFP16ToE4M3INTELDhi(half, i32)
declare spir_func i4 @_Z43__builtin_spirv_ClampConvertFP16ToInt4INTELDh(half)
declare spir_func half @_Z38__spirv_StochasticRoundFToFINTEL_Rhalffi(float, i32)
