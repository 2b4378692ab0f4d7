// OpenCL C and SPIR-V number orders and scopes differently. Without _explicit,
// an atomic is sequentially consistent across the device.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL20
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

kernel void k(global atomic_int *p, global atomic_flag *flag) {
  // SPV: OpAtomicLoad %uint %{{[^ ]+}} %uint_1 %uint_{{16|528|784}}{{$}}
  // CL20: @_Z20atomic_load_explicitPU3AS4VU7_Atomici12memory_order12memory_scope({{.*}}, i32 5, i32 2)
  // SPVIR: @_Z18__spirv_AtomicLoad
  atomic_load(p);
  // SPV: OpAtomicStore %{{[^ ]+}} %uint_2 %uint_{{4|516|772}} %uint_9
  // CL20: @_Z21atomic_store_explicit{{.*}}, i32 9, i32 3, i32 1)
  atomic_store_explicit(p, 9, memory_order_release, memory_scope_work_group);
  // SPV: OpAtomicXor %uint %{{[^ ]+}} %uint_0 %uint_{{2|514|770}} %uint_9
  // CL20: @_Z25atomic_fetch_xor_explicit{{.*}}, i32 9, i32 2, i32 3)
  atomic_fetch_xor_explicit(p, 9, memory_order_acquire,
                            memory_scope_all_svm_devices);
  // SPV: OpAtomicFlagTestAndSet %bool
  // CL20: @_Z33atomic_flag_test_and_set_explicit
  atomic_flag_test_and_set(flag);
  // SPV: OpAtomicFlagClear
  // CL20: @_Z26atomic_flag_clear_explicit
  atomic_flag_clear(flag);
  // Initialisation is not atomic.
  // SPV: OpStore %{{[^ ]+}} %uint_9
  // CL20: store i32 9,
  atomic_init(p, 9);
}
