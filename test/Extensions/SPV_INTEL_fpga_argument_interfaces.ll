; These have no form in IR but the list of decorations.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_argument_interfaces -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_argument_interfaces -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: not llvm-spirv %s -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: --spirv-ext=+SPV_INTEL_fpga_argument_interfaces

; SPV-DAG: OpDecorate %a ConduitKernelArgument
; SPV-DAG: OpDecorate %a MMHostInterfaceDataWidth{{.*}} 128
; SPV-DAG: OpDecorate %a MMHostInterfaceReadWriteMode{{.*}} WriteOnly

; IR: @k({{.*}} !spirv.ParameterDecorations
; IR-DAG: = !{i32 6175}
; IR-DAG: = !{i32 6178, i32 128}
; IR-DAG: = !{i32 6180, i32 1}

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %a) !spirv.ParameterDecorations !{!0} {
  ret void
}

!0 = !{!{i32 6175}, !{i32 6178, i32 128}, !{i32 6180, i32 1}}
