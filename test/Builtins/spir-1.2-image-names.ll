; SPIR 1.2 mangles an image without its access, and without underscores.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=LinkageAttributes
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR

; SPV: OpImageSampleExplicitLod
; IR: call {{.*}}@_Z11read_imagef20ocl_image2d_array_ro11ocl_samplerDv4_i(

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %image, <4 x i32> %at)
    !kernel_arg_access_qual !{!"read_only", !"none"}
    !kernel_arg_base_type !{!"image2d_array_t", !"int4"} {
  %texel = call spir_func <4 x float> @_Z11read_imagef16ocl_image2darray11ocl_samplerDv4_i(
      ptr addrspace(1) %image, i32 20, <4 x i32> %at)
  ret void
}

declare spir_func <4 x float> @_Z11read_imagef16ocl_image2darray11ocl_samplerDv4_i(
    ptr addrspace(1), i32, <4 x i32>)

!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
