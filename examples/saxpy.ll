; y = a * x + y, one element for each work-item. This is saxpy.cl as
;   clang --target=spir64 -O2 -S -emit-llvm saxpy.cl
; compiles it, with names added and optional attributes and metadata removed.

target triple = "spir64-unknown-unknown"

define spir_kernel void @saxpy(float %a, ptr addrspace(1) %x, ptr addrspace(1) %y) {
entry:
  %i = call spir_func i64 @_Z13get_global_idj(i32 0)
  %x.address = getelementptr inbounds float, ptr addrspace(1) %x, i64 %i
  %x.element = load float, ptr addrspace(1) %x.address, align 4
  %y.address = getelementptr inbounds float, ptr addrspace(1) %y, i64 %i
  %y.element = load float, ptr addrspace(1) %y.address, align 4
  %result = call float @llvm.fmuladd.f32(float %a, float %x.element, float %y.element)
  store float %result, ptr addrspace(1) %y.address, align 4
  ret void
}

declare spir_func i64 @_Z13get_global_idj(i32)
declare float @llvm.fmuladd.f32(float, float, float)

; This marks the module as OpenCL C, which makes get_global_id a builtin.
!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}
