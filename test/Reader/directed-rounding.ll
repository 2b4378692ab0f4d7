; LLVM takes no notice of a rounding mode in metadata, so the reader's IR must
; compute the rounded value itself. The results are the quotient toward zero, up
; and down, and then the dividend's root up and down. SPIRV-Tools does not know
; the extension, so lli runs what is read back.

; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_rounded_divide_sqrt %s -o %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis -o %t.ll
; RUN: grep '^; [io][nu]t\?: ' %s >> %t.ll
; RUN: %run-kernel %t.ll --routes=original --flags=--spirv-ext=+SPV_INTEL_rounded_divide_sqrt

; 1 / 3
; in:  i32 1065353216 1077936128
; out: i32 1051372202 1051372203 1051372202 1065353216 1065353216

; 2 / -3
; in:  i32 1073741824 -1069547520
; out: i32 -1087722838 -1087722838 -1087722837 1068827892 1068827891

; 9 / 4, which is exact
; in:  i32 1091567616 1082130432
; out: i32 1074790400 1074790400 1074790400 1077936128 1077936128

; 2^127 / 2^-10, which overflows
; in:  i32 2130706432 981467136
; out: i32 2139095039 2139095040 2139095039 1597310196 1597310195

; 2^-149 / 3, which underflows
; in:  i32 1 1077936128
; out: i32 0 1 0 439682292 439682291

; 0 / -3
; in:  i32 0 -1069547520
; out: i32 -2147483648 -2147483648 -2147483648 0 0

target triple = "spir64"

declare spir_func float @_Z16__spirv_ocl_sqrtf(float)

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %both = load <2 x float>, ptr addrspace(1) %in
  %a = extractelement <2 x float> %both, i32 0
  %b = extractelement <2 x float> %both, i32 1
  %zero = fdiv float %a, %b, !spirv.Decorations !{!0}
  %up = fdiv float %a, %b, !spirv.Decorations !{!1}
  %down = fdiv float %a, %b, !spirv.Decorations !{!2}
  %above = call spir_func float @_Z16__spirv_ocl_sqrtf(float %a), !spirv.Decorations !{!1}
  %below = call spir_func float @_Z16__spirv_ocl_sqrtf(float %a), !spirv.Decorations !{!2}
  %r0 = insertvalue [5 x float] poison, float %zero, 0
  %r1 = insertvalue [5 x float] %r0, float %up, 1
  %r2 = insertvalue [5 x float] %r1, float %down, 2
  %r3 = insertvalue [5 x float] %r2, float %above, 3
  %r4 = insertvalue [5 x float] %r3, float %below, 4
  store [5 x float] %r4, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 39, i32 1}
!1 = !{i32 39, i32 2}
!2 = !{i32 39, i32 3}
