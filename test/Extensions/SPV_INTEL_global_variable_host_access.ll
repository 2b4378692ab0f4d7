; The name by which the host reaches a variable.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_global_variable_host_access -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_global_variable_host_access -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: not llvm-spirv %s -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: --spirv-ext=+SPV_INTEL_global_variable_host_access

; SPV-DAG: OpDecorate %counter HostAccessINTEL WriteINTEL "on_host"

; IR: @counter = {{.*}} !spirv.Decorations
; IR-DAG: = !{i32 6188, i32 2, !"on_host"}

target triple = "spir64"

@counter = addrspace(1) global i32 0, !spirv.Decorations !0

!0 = !{!{i32 6188, i32 2, !"on_host"}}
