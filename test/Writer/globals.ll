; Variables keep their linkage, their alignment and their constness.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %exported LinkageAttributes "exported" Export
; SPV: OpDecorate %exported Alignment 64
; SPV: OpDecorate %imported LinkageAttributes "imported" Import
; SPV-NOT: LinkageAttributes
; SPV: OpDecorate %table Constant
; SPV-NOT: LinkageAttributes
; SPV: %exported = OpVariable %{{[^ ]+}} CrossWorkgroup %uint_1
; SPV: %imported = OpVariable %{{[^ ]+}} CrossWorkgroup{{$}}
; SPV: %table = OpVariable %{{[^ ]+}} UniformConstant %uint_2
; SPV: %shared = OpVariable %{{[^ ]+}} Workgroup{{$}}
; IR: @exported = addrspace(1) global i32 1, align 64
; IR: @imported = external addrspace(1) global i32
; IR: @table = internal addrspace(2) constant i32 2
; IR: @shared = internal addrspace(3) global i32 undef

target triple = "spir64"

@exported = addrspace(1) global i32 1, align 64
@imported = external addrspace(1) global i32
@table = private addrspace(2) constant i32 2
@shared = internal addrspace(3) global i32 poison
