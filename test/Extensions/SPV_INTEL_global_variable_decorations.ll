; The first form of the decorations of device globals.

; SPIRV-Tools does not know this extension, so it cannot validate the module.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_global_variable_decorations -o %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_global_variable_decorations -o %t.again.spv
; RUN: llvm-spirv -r %t.again.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; RUN: not llvm-spirv %s -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: --spirv-ext=+SPV_INTEL_global_variable_decorations

; IR: @counter = {{.*}} !spirv.Decorations
; IR-DAG: = !{i32 6147, i32 2, !"on_host"}
; IR-DAG: = !{i32 6148, i32 1}
; IR-DAG: = !{i32 6149, i32 0}

target triple = "spir64"

@counter = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!{i32 6147, i32 2, !"on_host"}, !{i32 6148, i32 1}, !{i32 6149, i32 0}}
