; A kernel stores the initialisers of the local variables that it reaches, once
; for each work-group, and whatever the size of the group.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-initialize-locals -S %s | FileCheck %s
; RUN: %run-kernel %s --routes=device
; in:  4
; out: 32 0 7 7 9
; in:  0
; global: 9
; local: 3
; out: a 0 7 7 9

; CHECK: @table = internal addrspace(3) global [5 x i64] undef
@table = internal addrspace(3) global [5 x i64] [i64 10, i64 20, i64 30, i64 40, i64 50]
@zeros = internal addrspace(3) global [7 x i8] zeroinitializer
@number = internal addrspace(3) global i64 7
@address = internal addrspace(3) global { ptr addrspace(3) } { ptr addrspace(3) @number }
; CHECK: @fixed.initial = internal addrspace(2) constant i64 9
@fixed = internal addrspace(3) constant i64 9
@changed = internal addrspace(3) global i64 1

; PoCL gives a kernel and its callees different copies of a local variable, so
; these are not run. Other modules' kernels would not make the stores.
; CHECK: define internal spir_func i64 @look_up(
define spir_func i64 @look_up() {
  %r = load i64, ptr addrspace(3) @changed
  ret i64 %r
}

; CHECK-LABEL: @unrelated(
; CHECK-NEXT: ret void
define spir_kernel void @unrelated() {
  ret void
}

; A kernel that is called sees what its caller stored.
; CHECK-LABEL: @body.called(
; CHECK-NEXT: call spir_func i64 @look_up()
; CHECK-LABEL: @called(
; CHECK: store i64 1, ptr addrspace(3) @changed
; CHECK: __spirv_ControlBarrier
define spir_kernel void @called() {
  call spir_func i64 @look_up()
  ret void
}

; CHECK-LABEL: @caller(
; CHECK: store i64 1, ptr addrspace(3) @changed
; CHECK: __spirv_ControlBarrier
; CHECK: store i64 5, ptr addrspace(3) @changed
; CHECK-NEXT: call spir_func void @body.called()
define spir_kernel void @caller() {
  store i64 5, ptr addrspace(3) @changed
  call spir_func void @called()
  ret void
}

; CHECK-LABEL: @test(
; CHECK: __spirv_ControlBarrier
; CHECK-NOT: __spirv_ControlBarrier
; CHECK: ret void
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = load i64, ptr addrspace(1) %in
  %entry = getelementptr i64, ptr addrspace(3) @table, i64 %i
  %a = load volatile i64, ptr addrspace(3) %entry
  %byte = load volatile i8, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @zeros, i64 6)
  %b = zext i8 %byte to i64
  %c = load volatile i64, ptr addrspace(3) @number
  %p = load volatile ptr addrspace(3), ptr addrspace(3) @address
  %d = load i64, ptr addrspace(3) %p
  %e = load i64, ptr addrspace(3) @fixed
  store i64 %a, ptr addrspace(1) %out
  %out1 = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %b, ptr addrspace(1) %out1
  %out2 = getelementptr i64, ptr addrspace(1) %out, i64 2
  store i64 %c, ptr addrspace(1) %out2
  %out3 = getelementptr i64, ptr addrspace(1) %out, i64 3
  store i64 %d, ptr addrspace(1) %out3
  %out4 = getelementptr i64, ptr addrspace(1) %out, i64 4
  store i64 %e, ptr addrspace(1) %out4
  ret void
}
