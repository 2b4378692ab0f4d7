; The arguments that the runtime allocated, and so aligned.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_runtime_aligned -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_runtime_aligned -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension

; SPV-NOT: OpDecorate %a
; SPV: OpDecorate %b FuncParamAttr RuntimeAligned
; SPV-NOT: RuntimeAligned

; IR: @k({{.*}} !kernel_arg_runtime_aligned ![[LIST:[0-9]+]]
; IR: ![[LIST]] = !{i1 false, i1 true}

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b)
    !kernel_arg_runtime_aligned !{i1 false, i1 true} {
  ret void
}
