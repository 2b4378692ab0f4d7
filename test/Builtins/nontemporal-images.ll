; OpenCL C's image functions have no such argument, so metadata carries the hint.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv --spirv-max-version=1.5 -S %s -o - | not grep Nontemporal

; SPV: OpImageRead {{.*}} Nontemporal
; SPV: OpImageWrite {{.*}} Nontemporal
; IR: call {{.*}}read_imagef{{.*}} !spirv.nontemporal
; IR: call {{.*}}write_imagef{{.*}} !spirv.nontemporal

target triple = "spir64"

define spir_kernel void @k(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) %image, <2 x i32> %at) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_rwDv2_i(
      target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) %image, <2 x i32> %at), !spirv.nontemporal !1
  call spir_func void @_Z12write_imagef14ocl_image2d_rwDv2_iDv4_f(
      target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) %image, <2 x i32> %at, <4 x float> %texel), !spirv.nontemporal !1
  ret void
}

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_rwDv2_i(
    target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2), <2 x i32>)
declare spir_func void @_Z12write_imagef14ocl_image2d_rwDv2_iDv4_f(
    target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2), <2 x i32>, <4 x float>)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
!1 = !{i32 1}
