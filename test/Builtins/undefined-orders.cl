// OpenCL C leaves these orders undefined, but SPIR-V would make them invalid.
// They become sequentially consistent (784, with the memory that they order).

// RUN: %write-cl | FileCheck %s

// CHECK: OpAtomicLoad {{.*}} %uint_784
// CHECK: OpAtomicStore {{.*}} %uint_784 %
// CHECK: OpAtomicCompareExchange {{.*}} %uint_784 %uint_784
void test(atomic_int *p, int *expected) {
  int x = atomic_load_explicit(p, memory_order_release);
  atomic_store_explicit(p, x, memory_order_acquire);
  atomic_compare_exchange_strong_explicit(p, expected, x, memory_order_relaxed,
                                          memory_order_acquire);
}
