// The optimiser gives these two loops one header. All work-items must still get
// to a barrier, or to a shuffle, in the same turn.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0
// RUN: %run-kernel %s --routes=vulkan --clang-flags='-cl-std=CL2.0 -DSHUFFLE'

// global: 4
// in:  i32 1 2 3 4 3
// out: i32 94 98 94 90

kernel void test(global uint *out, global const uint *in) {
  local uint all[4];
  uint id = get_local_id(0), x = in[id], turns = in[4];
  do {
    do
      x = (x * 3 + 1) % 101;
    while (x % 5 && x % 7);
#ifdef SHUFFLE
    x = (x + sub_group_shuffle(x, (id + 1) % 4)) % 101;
#else
    all[id] = x;
    barrier(CLK_LOCAL_MEM_FENCE);
    x = (x + all[(id + 1) % 4]) % 101;
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
  } while (--turns);
  out[id] = x;
}
