; Hints leave their value and nothing else.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize -S %s 2>%t.err | FileCheck %s --implicit-check-not=@llvm.
; RUN: FileCheck %s --check-prefix=WARN < %t.err
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --implicit-check-not=@llvm.

declare spir_func void @together() convergent

; CHECK-LABEL: @values(
; CHECK: %x = load i32, ptr addrspace(1) %p
; CHECK-NEXT: select i1 false, i32 0, i32 %x
define spir_func i32 @values(ptr addrspace(1) %p) {
  call void @llvm.donothing()
  call void @llvm.sideeffect()
  call void @llvm.prefetch.p1(ptr addrspace(1) %p, i32 0, i32 3, i32 1)
  %region = call ptr @llvm.invariant.start.p1(i64 4, ptr addrspace(1) %p)
  %q = call ptr addrspace(1) @llvm.launder.invariant.group.p1(ptr addrspace(1) %p)
  %x = load i32, ptr addrspace(1) %q
  call void @llvm.invariant.end.p1(ptr %region, i64 4, ptr addrspace(1) %p)
  %y = call i32 @llvm.expect.with.probability.i32(i32 %x, i32 1, double 0.5)
  %known = call i1 @llvm.is.constant.i32(i32 %y)
  %r = select i1 %known, i32 0, i32 %y
  ret i32 %r
}

; CHECK-LABEL: @tokens(
; CHECK: call spir_func void @together()
; CHECK-NOT: convergencectrl
define spir_func void @tokens() convergent {
entry:
  %outer = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %inner = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer) ]
  call spir_func void @together() [ "convergencectrl"(token %inner) ]
  br label %loop
}

; CHECK-LABEL: @fence(
; CHECK: %sum = fadd nnan float
; CHECK-NEXT: %r = fadd nnan float %sum, %b
define spir_func float @fence(float %a, float %b) {
  %sum = fadd reassoc nnan float %a, %b
  %kept = call float @llvm.arithmetic.fence.f32(float %sum)
  %r = fadd reassoc nnan float %kept, %b
  ret float %r
}

; WARN: warning: a profile counter in 'counted' is dropped
define spir_func void @counted(ptr %name) {
  call void @llvm.instrprof.increment(ptr %name, i64 0, i32 1, i32 0)
  ret void
}

; CHECK-LABEL: @checks(
; CHECK: ret i1 true
define spir_func i1 @checks() {
  %allowed = call i1 @llvm.allow.ubsan.check(i8 1)
  ret i1 %allowed
}
