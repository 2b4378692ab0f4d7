; A trap ends the work-item, also from inside a function that never returns, and
; the check before it stays.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-traps -S %s 2>%t.err | FileCheck %s --implicit-check-not=unreachable
; RUN: FileCheck %s --check-prefix=WARN --implicit-check-not=warning < %t.err
; RUN: %run-kernel %s
; in:  0
; out: 1
; in:  1
; out: 2
; in:  2
; out: 3

; CHECK: define internal spir_func void @panic() {
; CHECK-NEXT: ret void
define internal spir_func void @panic() noreturn {
  call void @llvm.trap()
  unreachable
}

; WARN: warning: SPIR-V cannot abort: after a trap, 'checked' returns
; CHECK-LABEL: @checked(
; CHECK-NEXT: ret i32 0
define spir_func i32 @checked() {
  call void @llvm.ubsantrap(i8 1)
  ret i32 5
}

define spir_func i32 @goes_on() {
  %r = call spir_func i32 @checked()
  ret i32 %r
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i64, ptr addrspace(1) %in
  store i64 1, ptr addrspace(1) %out
  %zero = icmp eq i64 %x, 0
  br i1 %zero, label %trap, label %next

trap:
  call void @llvm.trap()
  unreachable

next:
  store i64 2, ptr addrspace(1) %out
  %one = icmp eq i64 %x, 1
  br i1 %one, label %fail, label %done

fail:
  call spir_func void @panic() noreturn
  unreachable

done:
  call void @llvm.debugtrap()
  store i64 3, ptr addrspace(1) %out
  ret void
}
