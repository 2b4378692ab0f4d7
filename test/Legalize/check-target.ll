; A pass that runs alone has the layout and the version that the tool would use.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-check-target -S %s | FileCheck %s --check-prefix=LAYOUT
; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize-types -S %s | FileCheck %s --check-prefix=TYPES
; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-aggregate-selects -mtriple=spirv64v1.2 -S %s | FileCheck %s --check-prefix=SELECT
; RUN: not opt -load-pass-plugin %plugin -passes=spirv-legalize-types -mtriple=x86_64 -S %s 2>&1 | FileCheck %s --check-prefix=HOST

; LAYOUT: target datalayout = "e-i64:64-
; HOST: error: {{.*}}compile it for spir

; TYPES: getelementptr { i32, i64 }, ptr %p, i64 1, i32 1
define ptr @member(ptr %p, i24 %x) {
  %q = getelementptr { i32, i64 }, ptr %p, i64 1, i32 1
  ret ptr %q
}

; SELECT-LABEL: @choose(
; SELECT-NOT: select i1 %c, {
define { i32, i32 } @choose(i1 %c, { i32, i32 } %a, { i32, i32 } %b) {
  %r = select i1 %c, { i32, i32 } %a, { i32, i32 } %b
  ret { i32, i32 } %r
}
