; Each constant expression is computed once, in the entry block, also where a phi
; or an aggregate holds it.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-constant-exprs -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  0
; out: 4 2
; in:  1
; out: 4 1

@table = addrspace(1) global [2 x i32] [i32 1, i32 2]

; CHECK: entry:
; CHECK-NEXT: %[[NEXT:.+]] = getelementptr i8, ptr addrspace(1) @table, i64 4
; CHECK-NEXT: %[[END:.+]] = ptrtoint ptr addrspace(1) %[[NEXT]] to i64
; CHECK-NEXT: %[[PAIR:.+]] = insertvalue { i64, i32 } { i64 0, i32 9 }, i64 %[[END]], 0
; CHECK: extractvalue { i64, i32 } %[[PAIR]], 0
; CHECK: phi ptr addrspace(1) [ %[[NEXT]], %entry ], [ @table, %other ]
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %x = load i64, ptr addrspace(1) %in
  %end = extractvalue { i64, i32 } { i64 ptrtoint (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i64 4) to i64), i32 9 }, 0
  %distance = sub i64 %end, ptrtoint (ptr addrspace(1) @table to i64)
  store i64 %distance, ptr addrspace(1) %out
  %zero = icmp eq i64 %x, 0
  br i1 %zero, label %join, label %other

other:
  br label %join

join:
  %at = phi ptr addrspace(1) [ getelementptr (i8, ptr addrspace(1) @table, i64 4), %entry ], [ @table, %other ]
  %value = load i32, ptr addrspace(1) %at
  %wide = zext i32 %value to i64
  %out1 = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %wide, ptr addrspace(1) %out1
  ret void
}
