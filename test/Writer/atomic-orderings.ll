; Scopes: 0 CrossDevice, 1 Device, 2 Workgroup, 3 Subgroup, 4 Invocation.
; Semantics: 2 Acquire, 4 Release, 8 AcquireRelease, 16 SequentiallyConsistent,
; each with 768 for local and global memory, since IR orders all memory.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  ; SPV: OpAtomicLoad %uint %p %uint_0 %uint_0
  ; IR: @_Z18__spirv_AtomicLoad{{.*}}(ptr addrspace(1) %p, i32 0, i32 0)
  load atomic i32, ptr addrspace(1) %p monotonic, align 4
  ; SPV: OpAtomicLoad %uint %p %uint_1 %uint_770
  ; IR: @_Z18__spirv_AtomicLoad{{.*}}(ptr addrspace(1) %p, i32 1, i32 770)
  load atomic i32, ptr addrspace(1) %p syncscope("device") acquire, align 4
  ; SPV: OpAtomicStore %p %uint_2 %uint_772 %uint_9
  ; IR: @_Z19__spirv_AtomicStore{{.*}}(ptr addrspace(1) %p, i32 2, i32 772, i32 9)
  store atomic i32 9, ptr addrspace(1) %p syncscope("workgroup") release, align 4
  ; SPV: OpAtomicIAdd %uint %p %uint_3 %uint_776 %uint_9
  ; IR: @_Z18__spirv_AtomicIAdd{{.*}}(ptr addrspace(1) %p, i32 3, i32 776, i32 9)
  atomicrmw add ptr addrspace(1) %p, i32 9 syncscope("subgroup") acq_rel
  ; SPV: OpMemoryBarrier %uint_4 %uint_784
  ; IR: @_Z21__spirv_MemoryBarrier{{.*}}(i32 4, i32 784)
  fence syncscope("singlethread") seq_cst
  ; The new value comes before the comparator, and success orders no less
  ; strongly than failure.
  ; SPV: OpAtomicCompareExchange %uint %p %uint_0 %uint_776 %uint_770 %uint_6 %uint_5
  ; IR: @_Z29__spirv_AtomicCompareExchange{{.*}}(ptr addrspace(1) %p, i32 0, i32 776, i32 770, i32 6, i32 5)
  cmpxchg ptr addrspace(1) %p, i32 5, i32 6 release acquire
  ret void
}
