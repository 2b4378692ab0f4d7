; After a trap the work-item does nothing more, however deep the call that
; trapped. Functions that cannot trap stay as they are.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-traps -S %s 2>&1 | FileCheck %s --implicit-check-not=warning --implicit-check-not='call void @llvm.trap'
; RUN: %run-kernel %s
; in:  0
; out: 1
; in:  1
; out: 2
; in:  2
; out: 3
; in:  3
; out: 4
; in:  4
; out: 5
; in:  5
; out: 6 7

; CHECK: define internal spir_func void @panic(ptr %trapped) {
; CHECK-NEXT: store i32 1, ptr %trapped
define internal spir_func void @panic() noreturn {
  call void @llvm.trap()
  unreachable
}

; A caller in another module has no flag to test, so it is never returned to.
; CHECK: define internal spir_func i64 @body.checked(i64 %x, i64 %bad, ptr %trapped)
; CHECK: define spir_func i64 @checked(i64 %x, i64 %bad)
; CHECK: after.trap:
; CHECK-NEXT: store volatile
; CHECK-NEXT: br label %after.trap
define spir_func noundef i64 @checked(i64 %x, i64 %bad) noinline memory(none) willreturn {
  %fails = icmp eq i64 %x, %bad
  br i1 %fails, label %trap, label %fine
trap:
  call void @llvm.ubsantrap(i8 1)
  unreachable
fine:
  ret i64 %x
}

define internal spir_func i64 @goes_on(ptr addrspace(1) %out, i64 %x) noinline {
  %r = call spir_func i64 @checked(i64 %x, i64 2)
  store i64 4, ptr addrspace(1) %out
  %s = tail call spir_func i64 @checked(i64 %r, i64 3)
  ret i64 %s
}

; CHECK: define internal spir_func i64 @harmless(i64 %x)
; CHECK-NEXT: add
; CHECK-NEXT: ret
define internal spir_func i64 @harmless(i64 %x) {
  %r = add i64 %x, 2
  ret i64 %r
}

define spir_kernel void @inner(i64 %x) noinline {
  %r = call spir_func i64 @checked(i64 %x, i64 4)
  ret void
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
  %y = call spir_func i64 @goes_on(ptr addrspace(1) %out, i64 %x)
  store i64 5, ptr addrspace(1) %out
  call spir_func void @inner(i64 %y)
  store i64 6, ptr addrspace(1) %out
  %z = call spir_func i64 @harmless(i64 %y)
  %second = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %z, ptr addrspace(1) %second
  ret void
}
