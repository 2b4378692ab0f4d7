; SPIR-V has no atomics on constant memory, and nothing can race with the load.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpLoad %uint
; IR: load i32, ptr addrspace(2)

define spir_func i32 @f(ptr addrspace(2) %p) {
  %v = load atomic i32, ptr addrspace(2) %p monotonic, align 4
  ret i32 %v
}
