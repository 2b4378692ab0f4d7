// Each work-item function, in two dimensions.

// RUN: %run-kernel %s
// global: 4 2
// local: 2 1
// in:  i32 1
// out: i32 0 1 10 11 100 101 110 111 2 21 22 20

kernel void test(global int *out, global const int *in) {
  size_t x = get_global_id(0), y = get_global_id(1);
  out[y * get_global_size(0) + x] =
      get_group_id(1) * 100 + get_group_id(0) * 10 + get_local_id(0);
  if (x || y)
    return;
  out[8] = get_work_dim();
  out[9] = get_local_size(0) * 10 + get_local_size(1);
  out[10] = get_num_groups(0) * 10 + get_num_groups(1);
  out[11] = get_global_size(in[0]) * 10 + get_global_offset(in[0]);
}
