; The optimiser drops !fpmath from some of OpenCL C's divisions. Another in the
; same function shows that correct rounding was not asked for. One in another
; function does not, even if that is called.

; RUN: llvm-spirv --spirv-env=vulkan1.3 %s -o %t.spv
; RUN: spirv-val --target-env vulkan1.3 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s

; CHECK-DAG: %marked{{.*}} = OpFDiv
; CHECK-DAG: %dropped{{.*}} = OpFDiv
; CHECK-DAG: %rounded = OpFunctionCall %float %vulkan_divide_float

target triple = "spir64"

define spir_func float @loose(ptr addrspace(1) %p, float %y) {
  %x = load float, ptr addrspace(1) %p
  %marked = fdiv float %x, %y, !fpmath !{float 2.5}
  %dropped = fdiv float %marked, %y
  ret float %dropped
}

define spir_kernel void @test(ptr addrspace(1) %p, float %y) {
  %x = call spir_func float @loose(ptr addrspace(1) %p, float %y)
  %rounded = fdiv float %x, %y
  store float %rounded, ptr addrspace(1) %p
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
