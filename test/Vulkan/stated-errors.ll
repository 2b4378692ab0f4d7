; Division and sqrt are correctly rounded if they state a bound below OpenCL's.
; One that states none has OpenCL's bound in SYCL, whose modules name a source.

; RUN: llvm-spirv --spirv-env=vulkan1.3 %s -o %t.spv
; RUN: spirv-val --target-env vulkan1.3 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpFunctionCall

; CHECK: %plain = OpFDiv
; CHECK: %tight = OpFunctionCall %float %vulkan_divide_float
; CHECK: %demanded = OpFunctionCall %float %vulkan_divide_float
; CHECK: %allowed = OpFDiv
; CHECK: %root = OpFunctionCall %float %vulkan_sqrt_float
; CHECK: OpExtInst %float {{.*}} Sqrt

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, float %x, float %y) {
  %plain = fdiv float %x, %y
  %tight = fdiv float %plain, %y, !fpmath !{float 1.0}
  %demanded = call float @llvm.fpbuiltin.fdiv.f32(float %tight, float %y) "fpbuiltin-max-error"="0.5"
  %allowed = call float @llvm.fpbuiltin.fdiv.f32(float %demanded, float %y) "fpbuiltin-max-error"="2.5"
  %root = call float @llvm.fpbuiltin.sqrt.f32(float %allowed) "fpbuiltin-max-error"="2.5"
  %last = call spir_func float @_Z16__spirv_ocl_sqrtf(float %root)
  store float %last, ptr addrspace(1) %out
  ret void
}

declare float @llvm.fpbuiltin.fdiv.f32(float, float)
declare float @llvm.fpbuiltin.sqrt.f32(float)
declare spir_func float @_Z16__spirv_ocl_sqrtf(float)

!spirv.Source = !{!0}
!0 = !{i32 4, i32 100000}
