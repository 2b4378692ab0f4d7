; A constant gets an initialiser even if the IR leaves its value open, since
; consumers take one without for an import.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %[[ZERO:.+]] = OpConstantNull %uint
; SPV: %open = OpVariable %{{.+}} UniformConstant %[[ZERO]]
; IR: @internal.open = internal addrspace(2) constant i32 0

target triple = "spir64"

@open = internal addrspace(2) constant i32 poison
