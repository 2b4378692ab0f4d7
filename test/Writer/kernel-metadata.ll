; The newer names for a sub-group size and a limit on registers.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_maximum_registers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv -S %s | not grep Registers

; CHECK: OpExecutionMode %k SubgroupSize 8
; CHECK: OpExecutionMode %k MaximumRegistersINTEL 192
; CHECK: OpExecutionMode %automatic NamedMaximumRegistersINTEL AutoINTEL
; IR: @k() {{.*}}!intel_reqd_sub_group_size ![[SIZE:[0-9]+]] !reqd_sub_group_size ![[SIZE]]
; IR: ![[SIZE]] = !{i32 8}

target triple = "spir64"

define spir_kernel void @k() !reqd_sub_group_size !{i32 8} !MaximumRegisters !{i32 192} {
  ret void
}

define spir_kernel void @automatic() !MaximumRegisters !{!"AutoINTEL"} {
  ret void
}
