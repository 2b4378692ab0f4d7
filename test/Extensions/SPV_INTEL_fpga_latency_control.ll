; One pair of quotes may hold several numbers.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_latency_control -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_latency_control -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV-DAG: OpDecorate %p LatencyControlLabel{{.*}} 4
; SPV-DAG: OpDecorate %p LatencyControlConstraint{{.*}} 2 3 10

; IR: c"{sycl-latency-anchor-id:4}{sycl-latency-constraint:2,3,10}\00"

; OFF: OpDecorate %p UserSemantic

target triple = "spir64"

@text = private constant [26 x i8] c"{6172:\224\22}{6173:\222,3,10\22}\00", section "llvm.metadata"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %timed = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %p, ptr @text, ptr null, i32 0, ptr null)
  store i32 0, ptr addrspace(1) %timed
  ret void
}
