; Allocas move to the entry block, from a loop too if each iteration forgets its
; object.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-hoist-allocas -S %s | FileCheck %s --implicit-check-not='call {{.*}}@llvm.stack'
; RUN: opt -load-pass-plugin %plugin -passes='spirv-hoist-allocas,spirv-promote-allocas' -S %s | FileCheck %s --check-prefix=PROMOTED
; RUN: %run-kernel %s
; in:  4
; out: a

; PROMOTED-LABEL: @read(
; PROMOTED-NEXT: load i64, ptr %p
define internal spir_func i64 @read(ptr %p) {
  %p.addr = alloca ptr
  store ptr %p, ptr %p.addr
  %again = load ptr, ptr %p.addr
  %r = load i64, ptr %again
  ret i64 %r
}

; CHECK-LABEL: @test(
; CHECK-NEXT: entry:
; CHECK-NEXT: %each = alloca i64
; CHECK-NEXT: %counted = alloca i64, i32 2
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %n = load i64, ptr addrspace(1) %in
  br label %loop

loop:
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %each = alloca i64
  store i64 %i, ptr %each
  %value = call spir_func i64 @read(ptr %each)
  %more = add i64 %sum, %value
  %next = sub i64 %i, 1
  %done = icmp eq i64 %next, 0
  br i1 %done, label %exit, label %loop

exit:
  %stack = call ptr @llvm.stacksave.p0()
  %counted = alloca i64, i32 2
  store i64 %more, ptr %counted
  %total = load i64, ptr %counted
  call void @llvm.stackrestore.p0(ptr %stack)
  store i64 %total, ptr addrspace(1) %out
  ret void
}
