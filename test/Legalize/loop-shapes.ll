; The header in an OpLoopMerge dominates the merge block, and has one back edge.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; IR-COUNT-3: br {{.*}}!llvm.loop
; IR: !"llvm.loop.unroll.disable"

target triple = "spir64"

; CHECK: OpLoopMerge %done_exit %loop DontUnroll
; CHECK-NEXT: OpBranchConditional %more %loop %done_exit
define spir_func i32 @guarded(i32 %n, i1 %any) {
entry:
  br i1 %any, label %loop, label %done
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %r = phi i32 [ -1, %entry ], [ %i, %loop ]
  ret i32 %r
}

; CHECK: OpLoopMerge %end %head_latch DontUnroll
; CHECK: %head_latch = OpLabel
; CHECK-NEXT: OpPhi
; CHECK-NEXT: OpBranch %head
define spir_func i32 @continued(i1 %c, i1 %d) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ 1, %body ], [ 2, %rest ]
  br i1 %c, label %body, label %end
body:
  br i1 %d, label %head, label %rest, !llvm.loop !2
rest:
  br label %head, !llvm.loop !2
end:
  ret i32 %i
}

; This loop leaves from its header, and gets a merge block that nothing reaches.
; CHECK: OpLoopMerge %[[SPARE:[0-9]+]] %step DontUnroll
; CHECK: %[[SPARE]] = OpLabel
; CHECK-NEXT: OpUnreachable
define spir_func void @tested_first(i1 %c, i1 %d) {
entry:
  br i1 %c, label %test, label %out
test:
  br i1 %d, label %step, label %out
step:
  br label %test, !llvm.loop !3
out:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !1}
!3 = distinct !{!3, !1}
