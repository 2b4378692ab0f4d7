; OpenCL 1.2 has relaxed atomics across the device, and sequentially consistent
; fences across the work-group. What those imply is widened to them.

; RUN: llvm-spirv --spirv-env=opencl1.2 --spirv-kernel=fits %s -o %t.spv
; RUN: spirv-val --target-env opencl1.2 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r --spirv-env=opencl1.2 %t.spv -o /dev/null
; CHECK: OpAtomicIAdd %uint %g %uint_1 %uint_0
; CHECK: OpAtomicISub %uint %g %uint_1 %uint_0
; CHECK: OpMemoryBarrier %uint_2 %uint_784
; An ordered atomic on local memory stands between fences.
; CHECK: OpMemoryBarrier %uint_2 %uint_784
; CHECK-NEXT: OpAtomicOr %uint %l %uint_1 %uint_0
; CHECK-NEXT: OpMemoryBarrier %uint_2 %uint_784

; RUN: not llvm-spirv --spirv-env=opencl1.2 %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: llvm-spirv --spirv-env=opencl2.0 %s -o %t.spv
; ERROR: memory-order.ll:[[#@LINE+13]]:1: error: OpAtomicXor needs atomics that acquire or release, {{.*}}which opencl1.2 lacks
; ERROR: in publishes

target triple = "spir64"

define spir_kernel void @fits(ptr addrspace(1) %g, ptr addrspace(3) %l) {
  atomicrmw add ptr addrspace(1) %g, i32 5 syncscope("workgroup") monotonic
  atomicrmw sub ptr addrspace(1) %g, i32 5 monotonic
  fence syncscope("workgroup") acquire
  atomicrmw or ptr addrspace(3) %l, i32 5 seq_cst
  ret void
}

define spir_kernel void @publishes(ptr addrspace(1) %g) {
  atomicrmw xor ptr addrspace(1) %g, i32 5 syncscope("device") release
  ret void
}
