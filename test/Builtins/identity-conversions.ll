; A template may convert a type to itself, which OpUConvert and its like may not.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

; CHECK: ret i32 %x

target triple = "spir64"

define spir_func i32 @f(i32 %x) {
  %r = call spir_func i32 @_Z22__spirv_UConvert_Ruintj(i32 %x)
  ret i32 %r
}

declare spir_func i32 @_Z22__spirv_UConvert_Ruintj(i32)
