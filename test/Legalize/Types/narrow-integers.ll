; An integer of illegal width moves to the next legal one, zero-extended.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

target triple = "spir64"

; CHECK-LABEL: @wrapping(
; CHECK: %[[A:.+]] = and i32 %x, 16777215
; CHECK: %[[SUM:.+]] = add i32 %[[A]], 7
; CHECK: %sum = and i32 %[[SUM]], 16777215
; CHECK: %part = udiv exact i32 %sum, 3
; CHECK: ret i32 %part
define spir_func i32 @wrapping(i32 %x) {
  %a = trunc i32 %x to i24
  %sum = add nsw i24 %a, 7
  %part = udiv exact i24 %sum, 3
  %r = zext i24 %part to i32
  ret i32 %r
}

; CHECK-LABEL: @signed(
; CHECK: %[[UP:.+]] = shl i8 %a, 3
; CHECK: %[[FILLED:.+]] = ashr i8 %[[UP]], 3
; CHECK: %less = icmp slt i8 %[[FILLED]], -2
define spir_func i1 @signed(i8 %x) {
  %a = trunc i8 %x to i5
  %less = icmp slt i5 %a, -2
  ret i1 %less
}

; CHECK-LABEL: @choose(
; CHECK: switch i8 %a, label %other [
; CHECK-NEXT: i8 3, label %done
; CHECK-NEXT: i8 2, label %done
; CHECK: %r = phi i8 [ 3, %entry ], [ 3, %entry ], [ 0, %other ]
define spir_func i8 @choose(i8 %x) {
entry:
  %a = trunc i8 %x to i2
  switch i2 %a, label %other [ i2 -1, label %done
                               i2 -2, label %done ]
other:
  br label %done
done:
  %r = phi i2 [ -1, %entry ], [ -1, %entry ], [ undef, %other ]
  %wide = zext i2 %r to i8
  ret i8 %wide
}

; An index is signed, and a count is not.
; CHECK-LABEL: @index(
; CHECK: alloca i32, i64 7
; CHECK: getelementptr inbounds i32, ptr %p, i64 -1
define spir_func ptr @index(ptr %p) {
  %slot = alloca i32, i3 7
  store volatile i32 0, ptr %slot
  %q = getelementptr inbounds i32, ptr %p, i3 7
  ret ptr %q
}

; CHECK-LABEL: @cycle_without_entry(
; CHECK-NOT: add
define spir_func void @cycle_without_entry() {
  ret void
dead:
  %x = add i24 %x, 1
  br label %dead
}
