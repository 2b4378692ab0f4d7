// A failed exchange writes back what it found. The order and the scope may be
// known only at run time.

// RUN: %run-kernel %s --clang-flags=-cl-std=CL3.0 --reverse-flags=--spirv-target-env=CL2.0
// in:  i32 5 5 2
// out: i32 16 1 5
// in:  i32 4 0 1
// out: i32 15 0 5

kernel void test(global int *out, global const int *in) {
  global atomic_int *p = (global atomic_int *)out;
  memory_order order = (memory_order)in[1];
  memory_scope scope = (memory_scope)in[2];
  int expected = in[0];
  atomic_init(p, 5);
  out[1] = atomic_compare_exchange_strong_explicit(p, &expected, 6, order,
                                                   memory_order_relaxed, scope);
  out[2] = expected;
  atomic_fetch_add_explicit(p, 10, order, scope);
}
