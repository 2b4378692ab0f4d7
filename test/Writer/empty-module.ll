; A module with no kernel is valid only as a library.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: Version: 1.0
; SPV: OpCapability Linkage
; IR: target triple
; IR-NOT: define

target triple = "spir64"
