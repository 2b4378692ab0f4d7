; Each operation that SPIR-V has is one instruction, and 64 bits need a
; capability.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpCapability Int64Atomics

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, i64 %x) {
  ; SPV: OpAtomicExchange %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_exchange_explicit{{.*}}Atomicl
  atomicrmw xchg ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicIAdd %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_add_explicit{{.*}}Atomicl
  atomicrmw add ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicISub %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_sub_explicit{{.*}}Atomicl
  atomicrmw sub ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicAnd %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_and_explicit{{.*}}Atomicl
  atomicrmw and ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicOr %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_or_explicit{{.*}}Atomicl
  atomicrmw or ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicXor %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_xor_explicit{{.*}}Atomicl
  atomicrmw xor ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicSMin %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_min_explicit{{.*}}Atomicl
  atomicrmw min ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicSMax %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_max_explicit{{.*}}Atomicl
  atomicrmw max ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicUMin %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_min_explicit{{.*}}Atomicm
  atomicrmw umin ptr addrspace(1) %p, i64 %x monotonic
  ; SPV: OpAtomicUMax %ulong %{{[^ ]+}} %uint_0 %uint_0 %x
  ; IR: = call {{.*}}atomic_fetch_max_explicit{{.*}}Atomicm
  atomicrmw umax ptr addrspace(1) %p, i64 %x monotonic
  ret void
}
