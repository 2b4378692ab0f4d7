; Loads and stores keep their alignment, volatility and temporality.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %slot Alignment 32
; SPV: %a = OpLoad %uint %p Aligned 1
; SPV: %b = OpLoad %uint %p Volatile|Aligned 4
; SPV: OpStore %p %a Aligned|Nontemporal 16
; SPV: OpStore %slot %b Volatile|Aligned 32
; IR: %slot = alloca i32, align 32
; IR: %a = load i32, ptr addrspace(1) %p, align 1
; IR: %b = load volatile i32, ptr addrspace(1) %p, align 4
; IR: store i32 %a, ptr addrspace(1) %p, align 16, !nontemporal
; IR: store volatile i32 %b, ptr %slot, align 32

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %slot = alloca i32, align 32
  %a = load i32, ptr addrspace(1) %p, align 1
  %b = load volatile i32, ptr addrspace(1) %p, align 4
  store i32 %a, ptr addrspace(1) %p, align 16, !nontemporal !{i32 1}
  store volatile i32 %b, ptr %slot, align 32
  ret void
}
