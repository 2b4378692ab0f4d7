; An OpSampledImage is in the block of its use, and is never chosen.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; IR-COUNT-3: call {{.*}}@_Z11read_imagef

target triple = "spir64"

%Image = type target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)
%Sampler = type target("spirv.Sampler")
%Sampled = type target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)

; CHECK: %elsewhere = OpFunction
; CHECK: %later = OpLabel
; CHECK-NEXT: OpSampledImage
; CHECK-NEXT: OpImageSampleExplicitLod
define spir_func <4 x float> @elsewhere(%Image %x, %Sampler %y) {
  %both = call spir_func %Sampled @__spirv_SampledImage(%Image %x, %Sampler %y)
  br label %later
later:
  %r = call spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(%Sampled %both, <2 x float> zeroinitializer, i32 2, float 0.0)
  ret <4 x float> %r
}

; CHECK: %chosen = OpFunction
; CHECK-DAG: OpSampledImage %{{[0-9]+}} %a %s
; CHECK-DAG: OpSampledImage %{{[0-9]+}} %b %s
define spir_func <4 x float> @chosen(%Image %a, %Image %b, %Sampler %s, i1 %c) {
entry:
  %first = call spir_func %Sampled @__spirv_SampledImage(%Image %a, %Sampler %s)
  br i1 %c, label %other, label %read
other:
  %second = call spir_func %Sampled @__spirv_SampledImage(%Image %b, %Sampler %s)
  br label %read
read:
  %both = phi %Sampled [ %first, %entry ], [ %second, %other ]
  %r = call spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(%Sampled %both, <2 x float> zeroinitializer, i32 2, float 0.0)
  ret <4 x float> %r
}

declare spir_func %Sampled @__spirv_SampledImage(%Image, %Sampler)
declare spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(%Sampled, <2 x float>, i32, float)
