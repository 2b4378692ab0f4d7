; A block goes out after its dominators, wherever the IR has it, and one that
; nothing reaches leaves no entry in a phi.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %entry = OpLabel
; SPV: %early = OpLabel
; SPV: %late = OpLabel
; SPV-NEXT: %r = OpPhi %uint %x %early{{$}}
; IR: %r = phi i32 [ %x, %early ]{{$}}

target triple = "spir64"

define spir_func i32 @f(i32 %a) {
entry:
  br label %early
late:
  %r = phi i32 [ %x, %early ], [ 0, %dead ]
  ret i32 %r
dead:
  br label %late
early:
  %x = add i32 %a, 1
  br label %late
}
