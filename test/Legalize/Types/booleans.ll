; OpTypeBool has no size, no arithmetic and no order.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

target triple = "spir64"

; CHECK: @flag = addrspace(1) global i8 1, align 1
; CHECK: @mask = addrspace(1) global i8 13, align 1
@flag = addrspace(1) global i1 true
@mask = addrspace(1) global <4 x i1> <i1 1, i1 0, i1 1, i1 1>

; CHECK-LABEL: @arithmetic(
; CHECK-NEXT: %sum = xor i1 %a, %b
; CHECK-NEXT: %product = and i1 %sum, %b
; CHECK-NEXT: %[[NOT:.+]] = xor i1 %a, true
; CHECK-NEXT: %less = and i1 %[[NOT]], %product
define spir_func i1 @arithmetic(i1 %a, i1 %b) {
  %sum = add i1 %a, %b
  %product = mul i1 %sum, %b
  %shifted = shl i1 %product, %a
  %less = icmp slt i1 %shifted, %a
  ret i1 %less
}

; CHECK-LABEL: @in_memory(
; CHECK-NEXT: %slot = alloca i8
; CHECK-NEXT: %[[BYTE:.+]] = zext i1 %a to i8
; CHECK-NEXT: store volatile i8 %[[BYTE]], ptr %slot
; CHECK-NEXT: %[[BACK:.+]] = load volatile i8, ptr %slot
; CHECK-NEXT: %r = trunc i8 %[[BACK]] to i1
define spir_func i1 @in_memory(i1 %a) {
  %slot = alloca i1
  store volatile i1 %a, ptr %slot
  %r = load volatile i1, ptr %slot
  ret i1 %r
}

; True is -1 to a getelementptr, and 1 to an extractelement.
; CHECK-LABEL: @as_index(
; CHECK: sext i1 %a to i64
; CHECK: zext i1 %a to i32
define spir_func void @as_index(ptr %p, <2 x i32> %v, i1 %a) {
  %q = getelementptr i32, ptr %p, i1 %a
  %x = extractelement <2 x i32> %v, i1 %a
  store i32 %x, ptr %q
  ret void
}

; An aggregate keeps its Boolean until it meets memory.
; CHECK-LABEL: define spir_func { i32, i1 } @pair(
; CHECK: %r = cmpxchg ptr addrspace(1) %p
; CHECK: store { i32, i8 } %{{.+}}, ptr %copy
; CHECK: ret { i32, i1 } %r
define spir_func { i32, i1 } @pair(ptr addrspace(1) %p, ptr %copy) {
  %r = cmpxchg ptr addrspace(1) %p, i32 0, i32 1 seq_cst seq_cst
  store { i32, i1 } %r, ptr %copy
  ret { i32, i1 } %r
}
