; SPIR-V 1.6 forbids a conditional branch whose targets are the same.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpBranch %next
; SPV: %r = OpPhi %uint %uint_1 %entry{{$}}
; IR: br label %next

target triple = "spir64"

define spir_func i32 @f(i1 %c) {
entry:
  br i1 %c, label %next, label %next
next:
  %r = phi i32 [ 1, %entry ], [ 1, %entry ]
  ret i32 %r
}
