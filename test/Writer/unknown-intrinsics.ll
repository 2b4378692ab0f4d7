; Another target's intrinsic is an error, unless its prefix is allowed.

; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: not llvm-spirv %s --spirv-allow-unknown-intrinsics=llvm.other. -o %t.spv
; RUN: llvm-spirv %s --spirv-allow-unknown-intrinsics -o %t.spv
; RUN: llvm-spirv %s --spirv-allow-unknown-intrinsics=llvm.other.,llvm.genx. -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; ERROR: error: {{.*}}llvm.genx.lane{{.*}}--spirv-allow-unknown-intrinsics
; SPV: LinkageAttributes "llvm.genx.lane" Import
; SPV: %r = OpFunctionCall %uint %llvm_genx_lane
; IR: %r = call {{.*}}i32 @llvm.genx.lane()

target triple = "spir64"

declare i32 @llvm.genx.lane()

define spir_func i32 @f() {
  %r = call i32 @llvm.genx.lane()
  ret i32 %r
}
