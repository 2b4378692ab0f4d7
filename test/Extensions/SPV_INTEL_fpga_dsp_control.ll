; Two pieces of metadata make one decoration.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_dsp_control -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_dsp_control -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension

; SPV-DAG: OpDecorate %f MathOpDSPMode{{.*}} 2 1

; IR: define {{.*}} @f()
; IR-DAG: !prefer_dsp ![[N0:[0-9]+]]
; IR-DAG: !propagate_dsp_preference ![[N1:[0-9]+]]
; IR-DAG: ![[N0]] = !{i32 2}
; IR-DAG: ![[N1]] = !{i32 1}

target triple = "spir64"

define spir_func void @f() !prefer_dsp !{i32 2} !propagate_dsp_preference !{i32 1} {
  ret void
}
