; The functions of OpenCL C 1.2 are relaxed and hold within a device, and none
; only loads. What asks for more is read as an instruction of IR, so that a round
; trip weakens nothing.
; Scopes: 0 CrossDevice, 1 Device, 2 Workgroup. Semantics: 2 Acquire, 4 Release,
; 8 AcquireRelease, 16 SequentiallyConsistent, 256 local, 512 global, 2048 images.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

target triple = "spir64"

declare spir_func void @__spirv_MemoryBarrier(i32, i32)
declare spir_func i32 @__spirv_AtomicIIncrement(ptr addrspace(1), i32, i32)
declare spir_func zeroext i1 @__spirv_AtomicFlagTestAndSet(ptr addrspace(1), i32, i32)
declare spir_func void @__spirv_AtomicFlagClear(ptr addrspace(1), i32, i32)

define spir_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %n) {
  ; IR: call spir_func i32 @_Z10atomic_addPU3AS1Vii(ptr addrspace(1) %p, i32 9)
  ; SPV: OpAtomicIAdd %uint %{{[^ ]+}} %uint_1 %uint_512 %uint_9
  atomicrmw add ptr addrspace(1) %p, i32 9 syncscope("device") monotonic
  ; IR-NEXT: atomicrmw add ptr addrspace(1) %p, i32 9 monotonic
  ; SPV: OpAtomicIAdd %uint %{{[^ ]+}} %uint_0 %uint_0 %uint_9
  atomicrmw add ptr addrspace(1) %p, i32 9 monotonic
  ; Only one work-group sees local memory.
  ; IR-NEXT: call spir_func i32 @_Z10atomic_maxPU3AS3Vjj(ptr addrspace(3) %q, i32 9)
  ; SPV: OpAtomicUMax %uint %{{[^ ]+}} %uint_2 %uint_256 %uint_9
  atomicrmw umax ptr addrspace(3) %q, i32 9 monotonic
  ; IR-NEXT: atomicrmw umin ptr addrspace(1) %p, i32 9 syncscope("workgroup") acq_rel
  ; SPV: OpAtomicUMin %uint %{{[^ ]+}} %uint_2 %uint_776 %uint_9
  atomicrmw umin ptr addrspace(1) %p, i32 9 syncscope("workgroup") acq_rel
  ; IR-NEXT: load atomic i32, ptr addrspace(1) %p syncscope("device") monotonic
  ; SPV: OpAtomicLoad %uint %{{[^ ]+}} %uint_1 %uint_0
  load atomic i32, ptr addrspace(1) %p syncscope("device") monotonic, align 4
  ; IR-NEXT: store atomic i32 9, ptr addrspace(1) %p syncscope("device") release
  ; SPV: OpAtomicStore %{{[^ ]+}} %uint_1 %uint_772 %uint_9
  store atomic i32 9, ptr addrspace(1) %p syncscope("device") release, align 4
  ; IR-NEXT: cmpxchg ptr addrspace(1) %p, i32 5, i32 6 seq_cst acquire
  ; SPV: OpAtomicCompareExchange %uint %{{[^ ]+}} %uint_0 %uint_784 %uint_770 %uint_6 %uint_5
  cmpxchg ptr addrspace(1) %p, i32 5, i32 6 seq_cst acquire

  ; What is known only at run time is the widest and the strongest.
  ; IR: atomicrmw add ptr addrspace(1) %p, i32 1 seq_cst
  ; SPV: OpAtomicIAdd %uint %{{[^ ]+}} %uint_0 %uint_784 %uint_1
  call spir_func i32 @__spirv_AtomicIIncrement(ptr addrspace(1) %p, i32 %n, i32 %n)
  ; IR-NEXT: %[[OLD:.+]] = atomicrmw xchg ptr addrspace(1) %p, i32 1 syncscope("device") acquire
  ; IR-NEXT: icmp ne i32 %[[OLD]], 0
  call spir_func i1 @__spirv_AtomicFlagTestAndSet(ptr addrspace(1) %p, i32 1, i32 514)
  ; IR-NEXT: store atomic i32 0, ptr addrspace(1) %p syncscope("device") release
  call spir_func void @__spirv_AtomicFlagClear(ptr addrspace(1) %p, i32 1, i32 516)
  ; IR-NEXT: @_Z24__spirv_AtomicIIncrement{{.*}}, i32 1, i32 2564)
  ; SPV: OpAtomicIIncrement %uint %{{[^ ]+}} %uint_1 %uint_2564
  call spir_func i32 @__spirv_AtomicIIncrement(ptr addrspace(1) %p, i32 1, i32 2564)

  ; IR-NEXT: call spir_func void @_Z9mem_fencej(i32 3)
  ; SPV: OpMemoryBarrier %uint_2 %uint_776
  fence syncscope("workgroup") acq_rel
  ; IR-NEXT: fence syncscope("workgroup") seq_cst
  ; SPV-NEXT: OpMemoryBarrier %uint_2 %uint_784
  fence syncscope("workgroup") seq_cst
  ; IR-NEXT: fence syncscope("device") release
  ; SPV-NEXT: OpMemoryBarrier %uint_1 %uint_772
  fence syncscope("device") release
  ; IR-NEXT: @_Z22atomic_work_item_fence{{.*}}(i32 4, i32 4, i32 2)
  ; SPV-NEXT: OpMemoryBarrier %uint_1 %uint_2056
  call spir_func void @__spirv_MemoryBarrier(i32 1, i32 2056)
  ; An ordering that names no memory is for all of it.
  ; IR-NEXT: call spir_func void @_Z9mem_fencej(i32 3)
  ; SPV-NEXT: OpMemoryBarrier %uint_2 %uint_776
  call spir_func void @__spirv_MemoryBarrier(i32 2, i32 2)
  ret void
}
