; The size must be zero where the pointer has a type.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpLifetimeStart %slot 0
; SPV: OpLifetimeStop %slot 0
; IR: call void @llvm.lifetime.start.p0({{.*}}ptr %slot)
; IR: call void @llvm.lifetime.end.p0({{.*}}ptr %slot)

target triple = "spir64"

declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)

define spir_kernel void @k() {
  %slot = alloca [4 x i32]
  call void @llvm.lifetime.start.p0(i64 16, ptr %slot)
  store i32 0, ptr %slot
  call void @llvm.lifetime.end.p0(i64 16, ptr %slot)
  ret void
}
