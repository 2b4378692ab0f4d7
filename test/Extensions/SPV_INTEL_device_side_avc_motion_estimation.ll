; A function that a stage shares with the others goes through the common stage,
; and an evaluation joins its images with the sampler.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_device_side_avc_motion_estimation
; RUN: split-file %s %t
; RUN: llvm-spirv %{allow} %t/good.ll -o %t.spv
; spirv-val does not take the types of this extension for types.
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %t/good.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT
; RUN: not llvm-spirv %{allow} %t/stage.ll -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=STAGE

; SPV: %p = OpSubgroupAvcImeInitializeINTEL %{{.+}} %at %uchar_1 %uchar_2
; SPV: %[[COMMON:.+]] = OpSubgroupAvcImeConvertToMcePayloadINTEL %{{.+}} %p
; SPV: %[[SET:.+]] = OpSubgroupAvcMceSetInterShapePenaltyINTEL %{{.+}} %ulong_3 %[[COMMON]]
; SPV: %q = OpSubgroupAvcMceConvertToImePayloadINTEL %{{.+}} %[[SET]]
; SPV: %[[SOURCE:.+]] = OpVmeImageINTEL %{{.+}} %source %sampler
; SPV: %[[REFERENCE:.+]] = OpVmeImageINTEL %{{.+}} %reference %sampler
; SPV: OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL %{{.+}} %[[SOURCE]] %[[REFERENCE]] %q
; SPV: OpSubgroupAvcImeConvertToMceResultINTEL %{{.+}} %e
; SPV: OpSubgroupAvcMceGetInterMinorShapeINTEL %uchar

; IR: @_Z34intel_sub_group_avc_ime_initializeDv2_thh
; IR: @_Z47intel_sub_group_avc_mce_set_inter_shape_penaltym37ocl_intel_sub_group_avc_mce_payload_t
; IR: @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t({{.+}} %source, {{.+}} %reference, {{.+}} %sampler, {{.+}} %q)
; IR: @_Z46intel_sub_group_avc_mce_get_inter_minor_shapes36ocl_intel_sub_group_avc_mce_result_t

; FRIENDLY: @_Z37__spirv_SubgroupAvcImeInitializeINTELDv2_thh
; FRIENDLY: target("spirv.VmeImageINTEL", void, 1, 0, 0, 0, 0, 0, 0) @_Z21__spirv_VmeImageINTEL

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_device_side_avc_motion_estimation

;--- good.ll
target triple = "spir64"

define spir_func i8 @f(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %reference, target("spirv.Sampler") %sampler, <2 x i16> %at) {
  %p = call spir_func target("spirv.AvcImePayloadINTEL") @_Z34intel_sub_group_avc_ime_initializeDv2_thh(<2 x i16> %at, i8 1, i8 2)
  %q = call spir_func target("spirv.AvcImePayloadINTEL") @_Z47intel_sub_group_avc_ime_set_inter_shape_penaltym37ocl_intel_sub_group_avc_ime_payload_t(i64 3, target("spirv.AvcImePayloadINTEL") %p)
  %e = call spir_func target("spirv.AvcImeResultINTEL") @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %source, target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %reference, target("spirv.Sampler") %sampler, target("spirv.AvcImePayloadINTEL") %q)
  %r = call spir_func i8 @_Z46intel_sub_group_avc_ime_get_inter_minor_shapes36ocl_intel_sub_group_avc_ime_result_t(target("spirv.AvcImeResultINTEL") %e)
  ret i8 %r
}

declare spir_func target("spirv.AvcImePayloadINTEL") @_Z34intel_sub_group_avc_ime_initializeDv2_thh(<2 x i16>, i8, i8)
declare spir_func target("spirv.AvcImePayloadINTEL") @_Z47intel_sub_group_avc_ime_set_inter_shape_penaltym37ocl_intel_sub_group_avc_ime_payload_t(i64, target("spirv.AvcImePayloadINTEL"))
declare spir_func target("spirv.AvcImeResultINTEL") @_Z54intel_sub_group_avc_ime_evaluate_with_single_reference14ocl_image2d_roS_11ocl_sampler37ocl_intel_sub_group_avc_ime_payload_t(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0), target("spirv.Sampler"), target("spirv.AvcImePayloadINTEL"))
declare spir_func i8 @_Z46intel_sub_group_avc_ime_get_inter_minor_shapes36ocl_intel_sub_group_avc_ime_result_t(target("spirv.AvcImeResultINTEL"))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}

;--- stage.ll
; STAGE: cannot be called as
target triple = "spir64"

define spir_func void @f(target("spirv.AvcRefResultINTEL") %e) {
  %1 = call spir_func i8 @_Z46intel_sub_group_avc_ime_get_inter_minor_shapes36ocl_intel_sub_group_avc_ref_result_t(target("spirv.AvcRefResultINTEL") %e)
  ret void
}

declare spir_func i8 @_Z46intel_sub_group_avc_ime_get_inter_minor_shapes36ocl_intel_sub_group_avc_ref_result_t(target("spirv.AvcRefResultINTEL"))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
