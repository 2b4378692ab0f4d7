; SPIR-V has no import that may stay undefined, and the user is told if the
; program could have noticed.

; RUN: llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --implicit-check-not=warning
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; CHECK: warning: 'optional' becomes an ordinary import
; IR: @optional = external addrspace(1) global i32

target triple = "spir64"

@optional = extern_weak addrspace(1) global i32

declare extern_weak spir_func void @only_called()

define spir_func ptr addrspace(1) @f() {
  call spir_func void @only_called()
  ret ptr addrspace(1) @optional
}
