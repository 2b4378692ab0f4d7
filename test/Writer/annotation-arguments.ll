; Consumers expect an annotation's arguments at the end of its text.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %x UserSemantic "banks: 4, -2"
; IR: @[[TEXT:.+]] = {{.*}}c"banks: 4, -2\00"
; IR: call void @llvm.var.annotation{{.*}}(ptr %x, ptr @[[TEXT]],

target triple = "spir64"

@text = private addrspace(1) constant [6 x i8] c"banks\00", section "llvm.metadata"
@arguments = private addrspace(1) constant { i32, i8 } { i32 4, i8 -2 }, section "llvm.metadata"

define spir_kernel void @k() {
  %x = alloca i32
  call void @llvm.var.annotation.p0.p1(ptr %x, ptr addrspace(1) @text, ptr addrspace(1) null, i32 0, ptr addrspace(1) @arguments)
  ret void
}
