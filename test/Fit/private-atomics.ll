; An environment leaves atomics on private memory undefined, so they become plain
; accesses, also in a callee that takes a generic pointer.

; RUN: %run-kernel %s --flags=--spirv-env=opencl2.0
; RUN: llvm-spirv --spirv-env=opencl2.0 %s -o %t.spv
; RUN: spirv-val --target-env opencl2.0 %t.spv
; RUN: spirv-dis %t.spv | not grep Atomic
; in:  i64 5
; out: i64 5 8 8 -2 40 41

target triple = "spir64"

define internal spir_func i64 @increase(ptr addrspace(4) %p) noinline {
  %old = atomicrmw add ptr addrspace(4) %p, i64 1 seq_cst
  ret i64 %old
}

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %own = alloca i64
  %x = load i64, ptr addrspace(1) %in
  store atomic i64 %x, ptr %own release, align 8
  %a = atomicrmw add ptr %own, i64 3 seq_cst
  %b = atomicrmw umin ptr %own, i64 -2 monotonic
  %c = atomicrmw min ptr %own, i64 -2 monotonic
  %generic = addrspacecast ptr %own to ptr addrspace(4)
  %pair = cmpxchg ptr addrspace(4) %generic, i64 -2, i64 40 seq_cst seq_cst
  %d = extractvalue { i64, i1 } %pair, 0
  %e = call spir_func i64 @increase(ptr addrspace(4) %generic)
  %f = load atomic i64, ptr %own acquire, align 8
  store i64 %a, ptr addrspace(1) %out
  %out1 = getelementptr i64, ptr addrspace(1) %out, i64 1
  store i64 %b, ptr addrspace(1) %out1
  %out2 = getelementptr i64, ptr addrspace(1) %out, i64 2
  store i64 %c, ptr addrspace(1) %out2
  %out3 = getelementptr i64, ptr addrspace(1) %out, i64 3
  store i64 %d, ptr addrspace(1) %out3
  %out4 = getelementptr i64, ptr addrspace(1) %out, i64 4
  store i64 %e, ptr addrspace(1) %out4
  %out5 = getelementptr i64, ptr addrspace(1) %out, i64 5
  store i64 %f, ptr addrspace(1) %out5
  ret void
}
