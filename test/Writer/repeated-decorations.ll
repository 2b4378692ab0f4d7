; SPIR-V allows a decoration once, however often the IR states it.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %g Alignment 4
; SPV-NEXT: OpDecorate %g Volatile
; SPV-NOT: OpDecorate
; IR: @g = internal addrspace(1) global i32 0, align 4

target triple = "spir64"

@g = internal addrspace(1) global i32 0, align 4, !spirv.Decorations !{!{i32 44, i32 4}, !{i32 21}, !{i32 21}}
