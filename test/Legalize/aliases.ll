; Uses of an alias go to its target, and an exported alias keeps its symbol.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-resolve-aliases -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  i32 4
; out: i32 34

; CHECK: @table = addrspace(1) global
; CHECK: @public = dso_local addrspace(1) global i32 10
; CHECK-NOT: alias
@table = addrspace(1) global [2 x i32] [i32 1, i32 20]
@hidden = internal addrspace(1) global i32 10
@second = internal alias i32, getelementptr (i8, ptr addrspace(1) @table, i64 4)
@public = alias i32, ptr addrspace(1) @hidden
@outer = internal alias i32 (i32, i32), ptr @plus
@plus = alias i32 (i32, i32), ptr @add

define spir_func i32 @add(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  ret i32 %sum
}

; CHECK-LABEL: @test(
; CHECK: load i32, ptr addrspace(1) getelementptr {{.*}}@table
; CHECK: load i32, ptr addrspace(1) @public
; CHECK-COUNT-2: call spir_func i32 @add(
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %a = load i32, ptr addrspace(1) @second
  %b = load i32, ptr addrspace(1) @public
  %c = call spir_func i32 @outer(i32 %a, i32 %b)
  %d = call spir_func i32 @plus(i32 %c, i32 %x)
  store i32 %d, ptr addrspace(1) %out
  ret void
}

; CHECK: define spir_func i32 @plus(i32 %0, i32 %1)
; CHECK: call spir_func i32 @add(i32 %0, i32 %1)
