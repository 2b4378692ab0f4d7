; Memory that atomics use is made of words, so a constant vector stored there
; is cast to one. A shader's OpSpecConstantOp cannot do that cast.

; RUN: llvm-spirv --spirv-env=vulkan1.3 %s -o %t.spv
; RUN: spirv-val --target-env vulkan1.3 %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpSpecConstantOp

; CHECK: OpAtomicCompareExchange

target triple = "spir64"

@shared = internal addrspace(3) global [4 x i32] poison, align 16

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  store <2 x half> splat (half 1.0), ptr addrspace(3) @shared, align 4
  %step = load <2 x half>, ptr addrspace(1) %in, align 4
  %old = atomicrmw fadd ptr addrspace(3) @shared, <2 x half> %step monotonic
  store <2 x half> %old, ptr addrspace(1) %out, align 4
  ret void
}
