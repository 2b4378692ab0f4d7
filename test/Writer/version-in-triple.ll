; A triple that names a version of SPIR-V gets exactly that.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val --target-env spv1.2 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=NoSignedWrap
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR
; CHECK: Version: 1.2
; IR: add i32 %x, 1

; RUN: not llvm-spirv %s --spirv-max-version=1.1 -o %t.spv 2>&1 | FileCheck %s --check-prefix=LESS
; LESS: error: the triple needs SPIR-V 1.2; allow it with --spirv-max-version=1.2

; RUN: sed 's/^;LATER//' %s | not llvm-spirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=MORE
; MORE: needs SPIR-V 1.3; allow it with a triple that names v1.3

target triple = "spirv64v1.2-unknown-unknown"

define spir_kernel void @k(ptr addrspace(1) %p, i32 %x) {
  %next = add nsw i32 %x, 1
  store i32 %next, ptr addrspace(1) %p
;LATER  call spir_func i1 @__spirv_GroupNonUniformElect(i32 3)
  ret void
}

declare spir_func i1 @__spirv_GroupNonUniformElect(i32)
