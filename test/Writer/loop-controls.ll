; Unrolling hints move from the latch to the header and back. A count needs
; SPIR-V 1.4.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s --spirv-max-version=1.0 -o - | spirv-val --target-env spv1.0 -

; SPV: OpLoopMerge %between %latch Unroll
; SPV: OpLoopMerge %{{[^ ]+}} %second DontUnroll
; SPV: OpLoopMerge %exit %third PartialCount 4
; IR-DAG: br label %first, !llvm.loop ![[FIRST:[0-9]+]]
; IR-DAG: br i1 %c, label %second, label %third, !llvm.loop ![[SECOND:[0-9]+]]
; IR-DAG: br i1 %c, label %third, label %exit, !llvm.loop ![[THIRD:[0-9]+]]
; IR-DAG: ![[FIRST]] = distinct !{![[FIRST]], ![[ENABLE:[0-9]+]]}
; IR-DAG: ![[ENABLE]] = !{!"llvm.loop.unroll.enable"}
; IR-DAG: ![[SECOND]] = distinct !{![[SECOND]], ![[DISABLE:[0-9]+]]}
; IR-DAG: ![[DISABLE]] = !{!"llvm.loop.unroll.disable"}
; IR-DAG: ![[THIRD]] = distinct !{![[THIRD]], ![[COUNT:[0-9]+]]}
; IR-DAG: ![[COUNT]] = !{!"llvm.loop.unroll.count", i32 4}

; Full unrolling has a form only from SPIR-V 1.4.
; RUN: sed 's/unroll.enable"}}/unroll.full"}}/' %s > %t.full.ll
; RUN: llvm-spirv %t.full.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | grep llvm.loop.unroll.full
; RUN: llvm-spirv %t.full.ll --spirv-max-version=1.3 -o - | llvm-spirv -r | llvm-dis | grep llvm.loop.unroll.enable

target triple = "spir64"

define spir_func void @f(i1 %c) {
  br label %first
first:
  br i1 %c, label %latch, label %between
latch:
  br label %first, !llvm.loop !0
between:
  br label %second
second:
  br i1 %c, label %second, label %third, !llvm.loop !1
third:
  br i1 %c, label %third, label %exit, !llvm.loop !2
exit:
  ret void
}

!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}}
!1 = distinct !{!1, !{!"llvm.loop.unroll.disable"}}
!2 = distinct !{!2, !{!"llvm.loop.unroll.count", i32 4}}
