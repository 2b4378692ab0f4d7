; Of an index, only the low half is left.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-narrow<env=vulkan1.3>' -S %s | FileCheck %s

; CHECK: [[SUM:%.+]] = add i32 %x, 5
; CHECK-NEXT: ret i32 [[SUM]]

target triple = "spir64"

define i32 @test(i32 %x) {
  %wide = zext i32 %x to i64
  %sum = add i64 %wide, 5
  %low = trunc i64 %sum to i32
  ret i32 %low
}
