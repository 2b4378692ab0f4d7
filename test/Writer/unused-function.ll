; An unused internal function is left out, with the imports that only it needs.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=missing --implicit-check-not=dead
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --implicit-check-not=missing

; CHECK: kept

target triple = "spir64"

declare spir_func void @missing()

define internal spir_func void @dead() {
  call spir_func void @missing()
  ret void
}

define spir_func void @kept() {
  ret void
}
