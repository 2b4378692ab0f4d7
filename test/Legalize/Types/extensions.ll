; An allowed extension keeps the types that it adds, and only those.

; DEFINE: %{with} = opt -load-pass-plugin %plugin -S %s -passes=spirv-legalize-types
; RUN: %{with}'<ext=SPV_INTEL_arbitrary_precision_integers>' | FileCheck %s --check-prefix=WIDTHS
; RUN: %{with}'<ext=SPV_INTEL_int4>' | FileCheck %s --check-prefix=INT4
; RUN: %{with}'<ext=SPV_EXT_long_vector>' | FileCheck %s --check-prefix=LENGTHS
; RUN: %{with}'<ext=SPV_INTEL_vector_compute>' | FileCheck %s --check-prefix=LENGTHS

target triple = "spir64"

; WIDTHS: add i4
; WIDTHS: add i200
; WIDTHS: add <4 x i24>
; WIDTHS: add i24
; WIDTHS: store i64
; WIDTHS: store i32
; WIDTHS: store i16
; WIDTHS: store i8

; INT4: add i4
; INT4: add i64
; INT4: add <4 x i32>

; LENGTHS: add i8
; LENGTHS: add <5 x i32>
; LENGTHS: icmp eq <5 x i32>
; LENGTHS-NOT: store <5 x i1>
; LENGTHS: store i8 %{{.+}}, ptr %mask
define spir_func void @f(i4 %small, i200 %wide, <5 x i24> %v, ptr %p, ptr %mask) {
  %a = add i4 %small, 1
  store volatile i4 %a, ptr %p
  %b = add i200 %wide, %wide
  store volatile i200 %b, ptr %p
  %c = add <5 x i24> %v, %v
  store <5 x i24> %c, ptr %p
  %same = icmp eq <5 x i24> %c, %v
  store <5 x i1> %same, ptr %mask
  ret void
}
