; A marker on a select starts the life of a variable that the IR does not name. To
; keep only the markers that end it would leave the store to a dead variable.

; UNSUPPORTED: llvm-22+
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpLifetime
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

; CHECK: %unclear = OpFunction
; IR-LABEL: @unclear(
; IR-NOT: @llvm.lifetime
define spir_func void @unclear(i1 %which) {
  %a = alloca i32
  %b = alloca i32
  call void @llvm.lifetime.end.p0(i64 4, ptr %a)
  call void @llvm.lifetime.end.p0(i64 4, ptr %b)
  %either = select i1 %which, ptr %a, ptr %b
  call void @llvm.lifetime.start.p0(i64 4, ptr %either)
  store i32 1, ptr %either
  ret void
}

; CHECK: %clear = OpFunction
; CHECK: OpLifetimeStart %c 0
; IR-LABEL: @clear(
; IR: @llvm.lifetime.start.p0(i64 {{.+}}, ptr %c)
define spir_func void @clear() {
  %c = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %c)
  ret void
}
