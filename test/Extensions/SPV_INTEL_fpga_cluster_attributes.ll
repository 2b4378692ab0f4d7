; Metadata that holds zero says nothing.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_cluster_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_cluster_attributes -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension
; RUN: spirv-dis %t.spv | not grep StallEnable

; SPV-DAG: OpDecorate %f StallFree

; IR: define {{.*}} @f()
; IR-DAG: !stall_free ![[N0:[0-9]+]]
; IR-DAG: ![[N0]] = !{i32 1}

target triple = "spir64"

define spir_func void @f() !stall_free !{i32 1} !stall_enable !{i32 0} {
  ret void
}
