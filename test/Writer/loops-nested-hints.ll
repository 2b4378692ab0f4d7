; The edge that OpLoopMerge draws to its continue target must not pass by the
; header of an inner loop.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpLoopMerge
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR

target triple = "spir64"

; The inner loop's exit is the outer one's latch, so it gets a spare merge block.
; CHECK: OpLoopMerge %done %latch DontUnroll
; CHECK: OpLoopMerge %{{[0-9]+}} %inner DontUnroll
; IR: br i1 %a, label %inner, label %latch, !llvm.loop
; IR: br i1 %b, label %outer, label %done, !llvm.loop
define spir_func void @exit_is_latch(i1 %a, i1 %b) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %a, label %inner, label %latch, !llvm.loop !0
latch:
  br i1 %b, label %outer, label %done, !llvm.loop !1
done:
  ret void
}

; One block closes both loops, and only the inner one keeps the hint.
; CHECK: OpLoopMerge %{{.+}} %both DontUnroll
define spir_func void @shared_latch(i1 %a, i1 %b) {
entry:
  br label %around
around:
  br i1 %a, label %within, label %end
within:
  br label %both
both:
  br i1 %b, label %within, label %around, !llvm.loop !2
end:
  ret void
}

!0 = distinct !{!0, !3}
!1 = distinct !{!1, !3}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.disable"}
