; For a named environment, OpenCL C's names are builtins without any metadata.

; RUN: llvm-spirv --spirv-env=opencl1.2 %s -o %t.spv
; RUN: spirv-val --target-env opencl1.2 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=_Z
; RUN: llvm-spirv -r %t.spv -S | FileCheck %s --check-prefix=IMPORT
; RUN: llvm-spirv %s -S | FileCheck %s --check-prefix=IMPORT
; CHECK: OpSource Unknown 0
; CHECK: OpExtInst %float %{{.+}} sqrt
; IMPORT: _Z4sqrtf

target triple = "spir64"

declare spir_func float @_Z4sqrtf(float)

define spir_kernel void @k(ptr addrspace(1) %out, float %x) {
  %root = call spir_func float @_Z4sqrtf(float %x)
  store float %root, ptr addrspace(1) %out
  ret void
}
