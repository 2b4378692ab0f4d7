; A cycle with two entries becomes one loop, with a guard on the block that the
; second entry skips.

; RUN: opt -load-pass-plugin=%plugin -passes='spirv-vulkan-structure<env=vulkan1.3>' -S %s | FileCheck %s

; CHECK: %next{{.*}} = phi i32
; CHECK: @vulkan.OpLoopMerge
; CHECK: icmp eq i32 %next
; CHECK-NEXT: @vulkan.OpSelectionMerge
; CHECK-NOT: @vulkan.OpLoopMerge.void(ptr

target triple = "spir64"

declare i1 @step()

define void @test(i1 %skips) {
  br i1 %skips, label %second, label %first
first:
  call i1 @step()
  br label %second
second:
  %again = call i1 @step()
  br i1 %again, label %first, label %end
end:
  ret void
}
