; Variables leave address space 0. Only a table that is plainly just read can go
; to constant memory.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  i32 2
; out: i32 5 8 13
; in:  i32 0
; out: i32 2 9 11

; CHECK: @primes = private addrspace(2) constant
; CHECK: @counter = internal addrspace(1) global i32 7
; CHECK: @left = internal addrspace(1) constant
; CHECK: @right = internal addrspace(1) constant
; CHECK: @note = private constant {{.*}} section "llvm.metadata"
; CHECK-NOT: addrspacecast
@primes = private constant [3 x i32] [i32 2, i32 3, i32 5]
@counter = internal global i32 7
@left = internal constant i32 11
@right = internal constant i32 13
@note = private constant [2 x i8] c"a\00", section "llvm.metadata"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = load i32, ptr addrspace(1) %in
  %at = getelementptr [3 x i32], ptr @primes, i32 0, i32 %i
  %prime = load i32, ptr %at
  store i32 %prime, ptr addrspace(1) %out

  %old = load i32, ptr @counter
  %new = add i32 %old, 1
  store i32 %new, ptr @counter
  %out1 = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 %new, ptr addrspace(1) %out1

  %zero = icmp eq i32 %i, 0
  %either = select i1 %zero, ptr @left, ptr @right
  %chosen = load i32, ptr %either
  %out2 = getelementptr i32, ptr addrspace(1) %out, i32 2
  store i32 %chosen, ptr addrspace(1) %out2
  ret void
}
