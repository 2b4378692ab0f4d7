; A name of OpenCL C is a builtin only if it is mangled and undefined, in a
; module that is OpenCL C.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: grep -v '^!opencl' %s | llvm-spirv | spirv-dis - | not grep OpExtInst

; SPV: %builtin = OpExtInst %float %{{[^ ]+}} sin %x
; SPV: %defined = OpFunctionCall %float %body__Z3cosf %x
; SPV: %plain = OpFunctionCall %float %tan %x
; IR: define spir_func float @_Z3cosf(
; IR: %builtin = call spir_func float @_Z3sinf(float %x)

target triple = "spir64"

declare spir_func float @_Z3sinf(float)
declare spir_func float @tan(float)

define spir_func float @_Z3cosf(float %y) {
  ret float %y
}

define spir_func void @f(float %x) {
  %builtin = call spir_func float @_Z3sinf(float %x)
  %defined = call spir_func float @_Z3cosf(float %x)
  %plain = call spir_func float @tan(float %x)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
