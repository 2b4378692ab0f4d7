// OpenCL C 1.2 atomics from several work-items, whose order does not matter.

// RUN: %run-kernel %s
// global: 4
// in:  i32 5 -3 12 6
// out: i32 20 -20 12 -3 -14 -4 42 1

kernel void test(global int *out, global const int *in) {
  local int count;
  size_t id = get_local_id(0);
  out[id] = out[id + 4] = count = 0;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  int x = in[id];
  atomic_add(&out[0], x);
  atomic_sub(&out[1], x);
  atomic_max(&out[2], x);
  atomic_max((global uint *)&out[3], x);
  atomic_xor(&out[4], x);
  atomic_dec(&out[5]);
  // Exactly one work-item finds the zero.
  if (atomic_cmpxchg(&out[6], 0, 42) == 0)
    atomic_inc(&count);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (id == 0)
    atomic_xchg(&out[7], count);
}
