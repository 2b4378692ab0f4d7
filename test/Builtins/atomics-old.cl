// The atomics of OpenCL C 1.2 are relaxed, and hold across the device (scope 1)
// unless they are on local memory (2). cmpxchg has the comparator first, and the
// instruction has it last.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL12
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL20
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

kernel void k(global int *p, local uint *q, global long *r, global float *f) {
  // SPV: OpAtomicIIncrement %uint %p %uint_1 %uint_512
  // CL12: @_Z10atomic_incPU3AS1Vi(ptr addrspace(1) %p)
  // CL20: @_Z25atomic_fetch_add_explicitPU3AS4VU7_Atomicii12memory_order12memory_scope({{.*}}, i32 1, i32 0,
  // SPVIR: @_Z24__spirv_AtomicIIncrementPU3AS1
  atomic_inc(p);
  // SPV: OpAtomicUMin %uint %q %uint_2 %uint_256 %uint_7
  // CL12: @_Z10atomic_minPU3AS3Vjj(ptr addrspace(3) %q, i32 7)
  // CL20: @_Z25atomic_fetch_min_explicitPU3AS4VU7_Atomicjj
  atomic_min(q, 7u);
  // SPV: OpAtomicCompareExchange %uint %p %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_6 %uint_5
  // CL12: @_Z14atomic_cmpxchgPU3AS1Viii(ptr addrspace(1) %p, i32 5, i32 6)
  // CL20: store i32 5,
  // CL20: @_Z39atomic_compare_exchange_strong_explicit{{.*}}, i32 6, i32 0, i32 0,
  atomic_cmpxchg(p, 5, 6);
  // SPV: OpAtomicSMax %ulong %r
  // CL12: @_Z8atom_maxPU3AS1Vll(ptr addrspace(1) %r, i64 7)
  atom_max(r, 7l);
  // SPV: OpAtomicExchange %float %f
  // CL12: @_Z11atomic_xchgPU3AS1Vff(
  atomic_xchg(f, 1.0f);
}
