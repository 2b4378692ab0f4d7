; A hint is left out where SPIR-V does not allow it, and only there.

; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_memory_access_aliasing %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=FuncParamAttr \
; RUN:   --implicit-check-not=Alignment --implicit-check-not=Restrict \
; RUN:   --implicit-check-not=Volatile --implicit-check-not=LocalSize \
; RUN:   --implicit-check-not=NoAliasINTEL --implicit-check-not=FastMath
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; CHECK-DAG: OpExecutionMode %sized LocalSize 8 1 1
; CHECK-DAG: OpExecutionMode %hinted LocalSizeHint 4 1 1
; CHECK-DAG: OpExecutionMode %listed LocalSize 2 1 1
; CHECK-DAG: OpDecorate %small FuncParamAttr Zext
; CHECK-DAG: OpDecorate %p FuncParamAttr NoAlias
; CHECK-DAG: OpDecorate %p Restrict
; IR: declare spir_func ptr addrspace(1) @allocate()
; IR: declare spir_func zeroext i8 @small()

target triple = "spir64"

declare spir_func noalias ptr addrspace(1) @allocate()
declare spir_func zeroext i8 @small()
declare spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1))

define spir_func i32 @width(ptr addrspace(1) readonly nocapture align 8 %image) {
  %w = call spir_func i32 @_Z15get_image_width14ocl_image2d_ro(ptr addrspace(1) %image)
  ret i32 %w
}

define spir_kernel void @sized(ptr addrspace(1) noalias %p, i32 %n) !reqd_work_group_size !1 !work_group_size_hint !2 !spirv.ParameterDecorations !3 {
  %q = call spir_func ptr addrspace(1) @allocate()
  %s = call spir_func i8 @small()
  call void @llvm.memcpy.p1.p1.i64(ptr addrspace(1) %p, ptr addrspace(1) %q, i64 16, i1 false), !noalias !{!4}
  ret void
}

define spir_kernel void @hinted() !work_group_size_hint !2 {
  ret void
}

define spir_kernel void @listed() !work_group_size_hint !2 {
  ret void
}

!opencl.ocl.version = !{!0}
!spirv.ExecutionMode = !{!6, !7}
!0 = !{i32 2, i32 0}
!1 = !{i32 8, i32 1, i32 1}
!2 = !{i32 4, i32 1, i32 1}
!3 = !{!{!{i32 19}}, !{!{i32 19}, !{i32 21}, !{i32 38, i32 4}, !{i32 39, i32 2}, !{i32 40, i32 1}, !{i32 44, i32 4}}}
!4 = distinct !{!4, !5}
!5 = distinct !{!5}
!6 = !{ptr @listed, i32 18, i32 2, i32 1, i32 1}
!7 = !{ptr @listed, i32 17, i32 2, i32 1, i32 1}
