; How calls to a function overlap.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_invocation_pipelining_attributes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_invocation_pipelining_attributes -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension

; SPV-DAG: OpDecorate %f InitiationInterval{{.*}} 3
; SPV-DAG: OpDecorate %f MaxConcurrency{{.*}} 5
; SPV-DAG: OpDecorate %f PipelineEnable{{.*}} 0

; IR: define {{.*}} @f()
; IR-DAG: !initiation_interval ![[N0:[0-9]+]]
; IR-DAG: !max_concurrency ![[N1:[0-9]+]]
; IR-DAG: !pipeline_kernel ![[N2:[0-9]+]]
; IR-DAG: ![[N0]] = !{i32 3}
; IR-DAG: ![[N1]] = !{i32 5}
; IR-DAG: ![[N2]] = !{i32 0}

target triple = "spir64"

define spir_func void @f() !initiation_interval !{i32 3} !max_concurrency !{i32 5} !pipeline_kernel !{i32 0} {
  ret void
}
