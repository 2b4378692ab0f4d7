// With a real device's report as the only flag, kernels run on it.

// RUN: clinfo --json > %t.json
// RUN: %run-kernel %s --clang-flags=-cl-std=CL2.0 --flags=--spirv-device=%t.json
// global: 4
// in:  i32 1 2 3 4
// out: f32 5
// +    i32 10

kernel void test(global int *out, global const int *in) {
  out[0] = 0;
  barrier(CLK_GLOBAL_MEM_FENCE);
  int x = in[get_local_id(0)];
  __atomic_fetch_add((global float *)out, x * 0.5, __ATOMIC_SEQ_CST);
  out[1] = work_group_reduce_add(x);
}
