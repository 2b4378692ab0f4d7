; A library defines builtins by means of their instructions. Read back, none of
; these may call itself: it computes in place, or calls the other spelling.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o %t.ll 2>&1 | FileCheck %s --check-prefix=WARN
; RUN: FileCheck %s --check-prefixes=CHECK,CL12 < %t.ll
; RUN: llvm-spirv -r -S --spirv-target-env=CL2.0 %t.spv -o - | FileCheck %s
; RUN: llvm-spirv -r -S --spirv-target-env=SPV-IR %t.spv -o - | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %t.ll -o %t.spv
; RUN: spirv-val %t.spv

target triple = "spir64"

; CHECK-LABEL: define {{.*}}@_Z3dotDv2_fS_(
; CHECK: fmul <2 x float>
; CHECK: fadd float
define spir_func float @_Z3dotDv2_fS_(<2 x float> %a, <2 x float> %b) {
  %r = call spir_func float @__spirv_Dot(<2 x float> %a, <2 x float> %b)
  ret float %r
}

; OpenCL C has no dot of eight lanes to call.
; CHECK-LABEL: define {{.*}}@wide_dot(
; CHECK: fmul <8 x float>
define spir_func float @wide_dot(<8 x float> %a) {
  %r = call spir_func float @__spirv_Dot_wide(<8 x float> %a, <8 x float> %a)
  ret float %r
}

; CHECK-LABEL: define {{.*}}@_Z5isnanf(
; CHECK: @llvm.is.fpclass.f32(float %x, i32 3)
define spir_func i32 @_Z5isnanf(float %x) {
  %r = call spir_func i32 @__spirv_IsNan(float %x)
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@_Z7signbitf(
; CHECK: icmp slt i32 %{{.+}}, 0
define spir_func i32 @_Z7signbitf(float %x) {
  %r = call spir_func i32 @__spirv_SignBitSet(float %x)
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@_Z3anyDv2_c(
; CHECK: or i1
define spir_func i32 @_Z3anyDv2_c(<2 x i8> %x) {
  %r = call spir_func i32 @__spirv_Any(<2 x i8> %x)
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@_Z8popcounti(
; CHECK: @llvm.ctpop.i32(
define spir_func i32 @_Z8popcounti(i32 %x) {
  %r = call spir_func i32 @__spirv_BitCount(i32 %x)
  ret i32 %r
}

; CHECK-LABEL: define {{.*}}@_Z13get_global_idj(
; CHECK: call {{.*}}@_Z33__spirv_BuiltInGlobalInvocationIdi(
define spir_func i64 @_Z13get_global_idj(i32 %axis) {
  %r = call spir_func i64 @__spirv_BuiltInGlobalInvocationId(i32 %axis)
  ret i64 %r
}

; CHECK-LABEL: define {{.*}}@_Z7barrierj(
; CL12: call {{.*}}@_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 272)
define spir_func void @_Z7barrierj(i32 %flags) {
  call spir_func void @__spirv_ControlBarrier(i32 2, i32 2, i32 272)
  ret void
}

; CHECK-LABEL: define {{.*}}@_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(
; CHECK: %[[BOTH:.+]] = call {{.*}}__spirv_SampledImage
; CHECK: call {{.*}}__spirv_ImageSampleExplicitLod_Rfloat4{{.*}} %[[BOTH]],
define spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(
    target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image,
    target("spirv.Sampler") %sampler, <2 x float> %at) {
  %both = call spir_func target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0)
      @__spirv_SampledImage(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image,
                            target("spirv.Sampler") %sampler)
  %r = call spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(
      target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %both, <2 x float> %at,
      i32 2, float 0.0)
  ret <4 x float> %r
}

; The other way round.
; FRIENDLY-LABEL: define {{.*}}@_Z17__spirv_GroupIAddiii(
; FRIENDLY: call {{.*}}@_Z21work_group_reduce_addi(
define spir_func i32 @_Z17__spirv_GroupIAddiii(i32 %scope, i32 %how, i32 %x) {
  %r = call spir_func i32 @__spirv_GroupIAdd(i32 2, i32 0, i32 %x)
  ret i32 %r
}

; Both names are taken.
; WARN: warning: the module defines '_Z17__spirv_GroupSMaxiii', so the builtin of that name gets a suffix
; CHECK-LABEL: define {{.*}}@_Z21work_group_reduce_maxi(
; CHECK: call {{.*}}@_Z17__spirv_GroupSMaxiii.{{[0-9]+}}(
define spir_func i32 @_Z21work_group_reduce_maxi(i32 %x) {
  %r = call spir_func i32 @__spirv_GroupSMax(i32 2, i32 0, i32 %x)
  ret i32 %r
}

define spir_func i32 @_Z17__spirv_GroupSMaxiii(i32 %scope, i32 %how, i32 %x) {
  ret i32 %x
}

declare spir_func i32 @__spirv_GroupSMax(i32, i32, i32)
declare spir_func float @__spirv_Dot(<2 x float>, <2 x float>)
declare spir_func float @__spirv_Dot_wide(<8 x float>, <8 x float>)
declare spir_func i32 @__spirv_IsNan(float)
declare spir_func i32 @__spirv_SignBitSet(float)
declare spir_func i32 @__spirv_Any(<2 x i8>)
declare spir_func i32 @__spirv_BitCount(i32)
declare spir_func i64 @__spirv_BuiltInGlobalInvocationId(i32)
declare spir_func void @__spirv_ControlBarrier(i32, i32, i32)
declare spir_func i32 @__spirv_GroupIAdd(i32, i32, i32)
declare spir_func target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) @__spirv_SampledImage(
    target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"))
declare spir_func <4 x float> @__spirv_ImageSampleExplicitLod_Rfloat4(
    target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0), <2 x float>, i32, float)
