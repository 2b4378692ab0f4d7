; An integer of more than 64 bits becomes limbs.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

target triple = "spir64"

; What the optimiser writes for a high product is one instruction again.
; CHECK-LABEL: @high_product(
; CHECK-NEXT: %[[HIGH:.+]] = call spir_func i64 @_Z20__spirv_ocl_u_mul_himm(i64 %x, i64 %y)
; CHECK-NEXT: ret i64 %[[HIGH]]
define spir_func i64 @high_product(i64 %x, i64 %y) {
  %a = zext i64 %x to i128
  %b = zext i64 %y to i128
  %product = mul nuw i128 %a, %b
  %high = lshr i128 %product, 64
  %r = trunc i128 %high to i64
  ret i64 %r
}

; Divisions and long products of one size share a helper.
; CHECK-LABEL: @helpers(
; CHECK-COUNT-2: call spir_func [10 x i64] @spirv.udivrem.i320(
; CHECK-COUNT-2: call spir_func [5 x i64] @spirv.mul.i320(
; CHECK: define internal spir_func [10 x i64] @spirv.udivrem.i320(
; CHECK: define internal spir_func [5 x i64] @spirv.mul.i320(
; CHECK-NOT: define
define spir_func i300 @helpers(i300 %a, i300 %b) {
  %quotient = sdiv i300 %a, %b
  %rest = urem i300 %b, %a
  %product = mul i300 %quotient, %rest
  %square = mul i300 %product, %product
  ret i300 %square
}
