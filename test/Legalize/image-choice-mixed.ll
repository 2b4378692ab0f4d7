; A sampled image that is made here is made again in the branch that chooses it
; over one that is given.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR -S %t.spv -o - | FileCheck %s --check-prefix=IR

; CHECK: OpBranchConditional
; CHECK: OpSampledImage
; CHECK: OpCopyObject
; CHECK-NEXT: OpStore
; IR-COUNT-2: call {{.*}}__spirv_ImageSampleExplicitLod

target triple = "spir64"

declare target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"))
declare <4 x float> @__spirv_ImageSampleExplicitLod(target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0), <2 x float>, i32, float)

define spir_func <4 x float> @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %given, i1 %c) {
  %made = call target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler)
  %chosen = select i1 %c, target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %made, target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %given
  %r = call <4 x float> @__spirv_ImageSampleExplicitLod(target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %chosen, <2 x float> zeroinitializer, i32 2, float 0.0)
  ret <4 x float> %r
}

define spir_func target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @returned(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler, target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %given, i1 %c) {
  %made = call target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler)
  %chosen = select i1 %c, target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %made, target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %given
  ret target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %chosen
}
