; How deep loops are fused, and whether they are independent.

; SPIRV-Tools lacks these operands, so it cannot validate the module.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_loop_fuse -o %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_loop_fuse -o %t.again.spv
; RUN: llvm-spirv -r %t.again.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension

; IR: define {{.*}} @f()
; IR-DAG: !loop_fuse ![[N0:[0-9]+]]
; IR-DAG: ![[N0]] = !{i32 2, i32 1}

target triple = "spir64"

define spir_func void @f() !loop_fuse !{i32 2, i32 1} {
  ret void
}
