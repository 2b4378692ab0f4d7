; --spirv-ext applies from left to right. The writer starts from no extension,
; and the reader from all.

; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s
; RUN: not llvm-spirv %s --spirv-ext=+all,-SPV_INTEL_subgroups -o %t.spv 2>&1 | FileCheck %s
; RUN: not llvm-spirv %s --spirv-ext=+SPV_INTEL_subgroups --spirv-ext=-all -o %t.spv 2>&1 | FileCheck %s
; RUN: llvm-spirv %s --spirv-ext=+all -o %t.spv
; RUN: llvm-spirv %s --spirv-ext=-all,+SPV_INTEL_subgroups -o - | cmp - %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: not llvm-spirv -r %t.spv --spirv-ext=-all -o %t.bc 2>&1 | FileCheck %s

; CHECK: error: {{.*}}--spirv-ext=+SPV_INTEL_subgroups

target triple = "spir64"

declare i32 @__spirv_SubgroupShuffleINTEL(i32, i32)

define spir_func i32 @f(i32 %x) {
  %r = call i32 @__spirv_SubgroupShuffleINTEL(i32 %x, i32 0)
  ret i32 %r
}
