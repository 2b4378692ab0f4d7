// A prefix sum in each work-group, which is right only if the barriers hold.

// RUN: %run-kernel %s
// global: 8
// local: 4
// in:  i32 1 2 3 4 10 20 30 40
// out: i32 1 3 6 10 10 30 60 100

kernel __attribute__((reqd_work_group_size(4, 1, 1))) void
test(global int *out, global const int *in) {
  local int sums[4];
  size_t id = get_local_id(0);
  sums[id] = in[get_global_id(0)];
  for (size_t distance = 1; distance < 4; distance *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    int addend = id >= distance ? sums[id - distance] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[id] += addend;
  }
  out[get_global_id(0)] = sums[id];
}
