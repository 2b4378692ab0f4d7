; Both are hints, and are left out without the extension.

; RUN: llvm-spirv %s --spirv-ext=+SPV_KHR_expect_assume -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s --check-prefix=OFF --implicit-check-not=KHR

; SPV: OpAssumeTrueKHR %holds
; SPV: %likely = OpExpectKHR %uint %x %uint_4
; IR: call void @llvm.assume(i1 %holds)
; IR: %likely = call i32 @llvm.expect.i32(i32 %x, i32 4)
; OFF: OpReturnValue %x

target triple = "spir64"

define spir_func i32 @f(i32 %x, i1 %holds) {
  call void @llvm.assume(i1 %holds)
  %likely = call i32 @llvm.expect.i32(i32 %x, i32 4)
  ret i32 %likely
}
