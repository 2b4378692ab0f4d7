; A freeze goes once everything that feeds it is well defined.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-freeze -S %s | FileCheck %s --implicit-check-not='= freeze'
; RUN: %run-kernel %s
; in:  5
; out: 5

; CHECK-LABEL: @constants(
; CHECK-NEXT: ret { i32, <2 x i8> } { i32 0, <2 x i8> <i8 1, i8 0> }
define spir_func { i32, <2 x i8> } @constants() {
  %r = freeze { i32, <2 x i8> } { i32 undef, <2 x i8> <i8 1, i8 poison> }
  ret { i32, <2 x i8> } %r
}

; CHECK-LABEL: @operations(
; CHECK-NEXT: %apart = add nsw i32
; CHECK-NEXT: %sum = add i32
; CHECK-NEXT: %[[AMOUNT:.+]] = and i32 %b, 31
; CHECK-NEXT: %shifted = shl i32 %sum, %[[AMOUNT]]
; CHECK-NEXT: @llvm.ctlz.i32(i32 %shifted, i1 false)
; CHECK-NEXT: %whole = call i32 @llvm.fptosi.sat
; CHECK-NEXT: %[[LANE:.+]] = urem i32 %whole, 3
; CHECK-NEXT: insertelement <3 x i32> zeroinitializer, i32 %count, i32 %[[LANE]]
; CHECK-NEXT: shufflevector {{.*}} <i32 1, i32 0>
define spir_func <2 x i32> @operations(i32 %a, i32 %b, float %f) {
  %apart = add nsw i32 %a, 1
  %sum = add nsw i32 %a, %b
  %shifted = shl nuw i32 %sum, %b
  %count = call i32 @llvm.ctlz.i32(i32 %shifted, i1 true)
  %whole = fptosi float %f to i32
  %vector = insertelement <3 x i32> poison, i32 %count, i32 %whole
  %pair = shufflevector <3 x i32> %vector, <3 x i32> poison, <2 x i32> <i32 1, i32 poison>
  %r = freeze <2 x i32> %pair
  ret <2 x i32> %r
}

; CHECK-LABEL: @uninitialised(
; CHECK: @llvm.memset{{.*}} %slot, i8 0, i64 8,
define internal spir_func i64 @uninitialised() {
  %slot = alloca i64
  %r = load i64, ptr %slot
  ret i64 %r
}

; CHECK-LABEL: @large(
; CHECK: load volatile i64
define spir_func i64 @large(i64 %i) {
  %array = alloca [100 x i64]
  %at = getelementptr i64, ptr %array, i64 %i
  store i64 1, ptr %at
  %first = load i64, ptr %array
  %r = freeze i64 %first
  ret i64 %r
}

define internal spir_func i64 @cancel(i64 %any, i64 %x) {
  %other = call spir_func i64 @uninitialised()
  %both = xor i64 %any, %other
  %fixed = freeze i64 %both
  %plus = add i64 %fixed, %x
  %r = sub i64 %plus, %fixed
  ret i64 %r
}

; CHECK-LABEL: @test(
; CHECK: @cancel(i64 0, i64 %x)
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i64, ptr addrspace(1) %in
  %r = call spir_func i64 @cancel(i64 poison, i64 %x)
  store i64 %r, ptr addrspace(1) %out
  ret void
}
