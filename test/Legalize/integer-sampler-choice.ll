; SPIR 1.2 has a sampler as an i32. A choice of two becomes a read with each.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; CHECK-DAG: OpConstantSampler {{.*}} Nearest
; CHECK-DAG: OpConstantSampler {{.*}} Linear
; IR-COUNT-2: call {{.*}}@_Z11read_imagef

target triple = "spir64"

define spir_func <4 x float> @fetch(ptr addrspace(1) %image, i1 %c) {
  %sampler = select i1 %c, i32 20, i32 36
  %r = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1) %image, i32 %sampler, <2 x float> zeroinitializer)
  ret <4 x float> %r
}
declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(ptr addrspace(1), i32, <2 x float>)

!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
