; Trip counts of 64 bits, and arrays without dependencies. One of the arrays is
; computed after the header that names it.

; SPIRV-Tools lacks these operands, so it cannot validate the module.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_loop_controls -o %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_loop_controls -o %t.again.spv
; RUN: llvm-spirv -r %t.again.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension

; IR: %x = getelementptr i32, ptr %a, i64 1, !llvm.index.group ![[A:[0-9]+]]
; IR: %y = getelementptr i32, ptr %late, i64 2, !llvm.index.group ![[B:[0-9]+]]
; IR: %z = getelementptr i32, ptr %b, i64 3{{$}}
; IR: !{!"llvm.loop.parallel_access_indices", ![[A]]}
; IR: !{!"llvm.loop.parallel_access_indices", ![[B]], i32 4}
; IR: !{!"llvm.loop.intel.loopcount_max", i64 8589934593}
; IR-NOT: loopcount

target triple = "spir64"

define spir_func void @f(ptr %a, ptr %b, i1 %again) {
entry:
  br label %header
header:
  br i1 %again, label %body, label %exit
body:
  %late = load ptr, ptr %b
  %x = getelementptr i32, ptr %a, i64 1, !llvm.index.group !1
  %y = getelementptr i32, ptr %late, i64 2, !llvm.index.group !{!2, !3}
  %z = getelementptr i32, ptr %b, i64 3, !llvm.index.group !2
  br label %header, !llvm.loop !0
exit:
  ret void
}

!0 = distinct !{!0,
  !{!"llvm.loop.parallel_access_indices", !1},
  !{!"llvm.loop.parallel_access_indices", !3, i32 4},
  !{!"llvm.loop.intel.loopcount_max", i64 8589934593}}
!1 = distinct !{}
!2 = distinct !{}
!3 = distinct !{}
