// An exchange that succeeds must not write to *expected. In the first one, that
// is the object itself. The second is in a loop, whose phis and hint have to
// survive the branch around the write.

// RUN: %run-kernel %s --clang-flags=-cl-std=CL3.0
// RUN: %run-kernel %s --clang-flags="-cl-std=CL3.0 -gline-tables-only" --routes=device
// in:  i32 7 3
// out: i32 5 1 3 3 2

kernel void test(global int *out, global const int *in) {
  global atomic_int *objects = (global atomic_int *)out;
  out[0] = in[0];
  out[1] = atomic_compare_exchange_strong_explicit(
      objects, out, 5, memory_order_relaxed, memory_order_relaxed,
      memory_scope_work_group);

  out[2] = in[1];
  out[3] = 0;
  int attempts = 1;
#pragma nounroll
  while (!atomic_compare_exchange_strong_explicit(
      objects + 2, out + 3, in[1], memory_order_relaxed, memory_order_relaxed,
      memory_scope_work_group))
    ++attempts;
  out[4] = attempts;
}
