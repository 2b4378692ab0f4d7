; An annotation about the accesses through a shared pointer needs an id of its
; own, which for an untyped pointer takes an untyped instruction.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_latency_control,+SPV_KHR_untyped_pointers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %[[OWN:[a-z0-9]+]] LatencyControlLabel{{.*}} 4
; SPV: %[[OWN]] = OpUntypedPtrAccessChainKHR
; IR: call ptr addrspace(1) @llvm.ptr.annotation

@text = private constant [11 x i8] c"{6172:\224\22}\00", section "llvm.metadata"

declare ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1), ptr, ptr, i32, ptr)

define spir_func void @f(ptr addrspace(1) %p) {
  %timed = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %p, ptr @text, ptr null, i32 0, ptr null)
  %value = load i32, ptr addrspace(1) %timed
  store i32 %value, ptr addrspace(1) %p
  ret void
}
