; Without the extension, the modes that older drivers know become annotations.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_maximum_registers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_maximum_registers -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV-DAG: OpExecutionMode %number MaximumRegistersINTEL 2
; SPV-DAG: OpExecutionMode %named NamedMaximumRegistersINTEL AutoINTEL
; SPV-DAG: OpExecutionModeId %constant MaximumRegistersIdINTEL %uint_96

; IR-DAG: !{ptr @number, i32 6461, i32 2}
; IR-DAG: !{ptr @named, i32 6463, !"AutoINTEL"}
; IR-DAG: !{ptr @constant, i32 6462, ![[COUNT:[0-9]+]]}
; IR-DAG: ![[COUNT]] = !{i32 96}

; OFF: OpDecorate %number UserSemantic "num-thread-per-eu 4"
; OFF-NOT: UserSemantic

target triple = "spir64"

define spir_kernel void @number() !RegisterAllocMode !{i32 2} {
  ret void
}

define spir_kernel void @named() !RegisterAllocMode !{!"AutoINTEL"} {
  ret void
}

define spir_kernel void @constant() !RegisterAllocMode !{!{i32 96}} {
  ret void
}
