; An invoke becomes a call, and a computed goto a switch.

; RUN: opt -O2 %s | llvm-spirv - -o - | spirv-val -
; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-invokes,spirv-lower-indirect-branches -S %s | FileCheck %s --implicit-check-not=landingpad --implicit-check-not=blockaddress
; RUN: %run-kernel %s
; in:  0
; out: 14
; in:  1
; out: 28

declare i32 @personality(...)

define internal spir_func i64 @twice(i64 %x) {
  %r = shl i64 %x, 1
  ret i64 %r
}

; CHECK-LABEL: @test(
; CHECK: switch i32 %{{.+}}, label %nowhere [
; CHECK-NEXT: i32 1, label %first
; CHECK-NEXT: i32 2, label %join
; CHECK-NEXT: ]
; CHECK: %r = call spir_func i64 @twice(i64 %x)
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) personality ptr @personality {
entry:
  %which = load i64, ptr addrspace(1) %in
  %zero = icmp eq i64 %which, 0
  %target = select i1 %zero, ptr blockaddress(@test, %first), ptr blockaddress(@test, %join)
  indirectbr ptr %target, [label %first, label %join, label %join]

first:
  br label %join

join:
  %x = phi i64 [ 10, %first ], [ 20, %entry ], [ 20, %entry ]
  %r = invoke spir_func i64 @twice(i64 %x) to label %done unwind label %cleanup

cleanup:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception

done:
  store i64 %r, ptr addrspace(1) %out
  ret void
}
