; Before SPIR-V 1.4, a small aggregate is selected by members and a large one by
; a branch.

; RUN: opt -load-pass-plugin %plugin -passes='spirv-lower-aggregate-selects<max-version=1.3>' -S %s | FileCheck %s
; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize -S %s | FileCheck %s --check-prefix=KEPT
; RUN: llvm-spirv --spirv-max-version=1.0 %s -o %t.spv
; RUN: spirv-val --target-env spv1.0 %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s

; CHECK-LABEL: @small(
; CHECK: select i1 %c, i32
; CHECK-COUNT-2: select i1 %c, float
; KEPT: select i1 %c, { i32, [2 x float] }
define spir_func { i32, [2 x float] } @small(i1 %c, { i32, [2 x float] } %a, { i32, [2 x float] } %b) {
  %r = select i1 %c, { i32, [2 x float] } %a, { i32, [2 x float] } %b
  ret { i32, [2 x float] } %r
}

; CHECK-LABEL: @large(
; CHECK: br i1 %c, label %[[THEN:[a-z.0-9]+]],
; CHECK: phi [1000 x i32] [ %a, %[[THEN]] ], [ %b,
define spir_func [1000 x i32] @large(i1 %c, [1000 x i32] %a, [1000 x i32] %b) {
  %r = select i1 %c, [1000 x i32] %a, [1000 x i32] %b
  ret [1000 x i32] %r
}

; No version can select an opaque type.
; CHECK-LABEL: @event(
; CHECK: phi
; KEPT-LABEL: @event(
; KEPT: phi target("spirv.Event") [ %a,
define spir_func void @event(i1 %c, target("spirv.Event") %a, target("spirv.Event") %b) {
  %r = select i1 %c, target("spirv.Event") %a, target("spirv.Event") %b
  ret void
}

; CHECK-LABEL: @member(
; CHECK: phi
define spir_func void @member(i1 %c, { target("spirv.Event") } %a, { target("spirv.Event") } %b) {
  %r = select i1 %c, { target("spirv.Event") } %a, { target("spirv.Event") } %b
  ret void
}
