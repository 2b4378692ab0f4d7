; Old IR passes an image as a pointer and a sampler as an integer. They get
; their types from the builtin that they reach, also through a call.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefixes=IR,%handles

; SPV-DAG: %[[IMAGE:.+]] = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly
; SPV-DAG: %[[SAMPLER:.+]] = OpTypeSampler
; SPV-DAG: %[[LITERAL:.+]] = OpConstantSampler %[[SAMPLER]] Clamp 0 Nearest
; SPV: %image = OpFunctionParameter %[[IMAGE]]
; SPV: %sampler = OpFunctionParameter %[[SAMPLER]]
; SPV: %source = OpFunctionParameter %[[IMAGE]]
; SPV: OpFunctionCall %v4float %fetch %source %[[LITERAL]]
; TYPES: @fetch(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler)
; POINTERS: @fetch(ptr addrspace(1) %image, ptr addrspace(2) %sampler)
; IR: @__translate_sampler_initializer(i32 20)

target triple = "spir64"

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1), i32, <2 x i32>)

define spir_func <4 x float> @fetch(ptr addrspace(1) %image, i32 %sampler) {
  %texel = call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1) %image, i32 %sampler, <2 x i32> zeroinitializer)
  ret <4 x float> %texel
}

define spir_func <4 x float> @corner(ptr addrspace(1) %source) {
  %r = call spir_func <4 x float> @fetch(ptr addrspace(1) %source, i32 20)
  ret <4 x float> %r
}

!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
