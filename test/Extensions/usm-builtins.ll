; A pointer into the device's memory becomes generic by way of a global one.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_usm_storage_classes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S --spirv-target-env=CL2.0 %t.spv -o - | FileCheck %s --check-prefix=IR

; SPV: %[[GLOBAL:.+]] = OpPtrCastToCrossWorkgroup
; SPV: %[[GENERIC:.+]] = OpPtrCastToGeneric %{{.+}} %[[GLOBAL]]
; SPV: OpReadPipe %uint %{{.+}} %[[GENERIC]]
; SPV: OpPtrCastToCrossWorkgroup
; SPV: OpEnqueueMarker
; IR: @__read_pipe_2({{.*}}, ptr addrspace(4)
; IR: enqueue_marker

target triple = "spir64"

define spir_kernel void @k(target("spirv.Pipe", 0) %pipe, target("spirv.Queue") %queue, ptr addrspace(5) %p) {
  %read = call spir_func i32 @__read_pipe_2(target("spirv.Pipe", 0) %pipe, ptr addrspace(5) %p, i32 4, i32 4)
  %marked = call spir_func i32 @_Z14enqueue_marker9ocl_queuejPU3AS5K12ocl_clkeventPU3AS5S0_(target("spirv.Queue") %queue, i32 1, ptr addrspace(5) %p, ptr addrspace(5) %p)
  ret void
}

declare spir_func i32 @__read_pipe_2(target("spirv.Pipe", 0), ptr addrspace(5), i32, i32)
declare spir_func i32 @_Z14enqueue_marker9ocl_queuejPU3AS5K12ocl_clkeventPU3AS5S0_(target("spirv.Queue"), i32, ptr addrspace(5), ptr addrspace(5))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
