// Past the last dimension a size is 1 and an id is 0, whether the dimension is
// a constant or not.

// RUN: %run-kernel %s
// global: 6 2
// local: 3 1
// in:  i32 0
// out: i32 6 3 2 5 2 1 0  1 0
// in:  i32 1
// out: i32 2 1 2 1 0 1 0  1 0
// in:  i32 7
// out: i32 1 1 1 0 0 0 0  1 0

kernel void test(global uint *out, global const uint *in) {
  if (get_global_id(0) != 5 || get_global_id(1) != 1)
    return;
  uint d = *in;
  out[0] = get_global_size(d);
  out[1] = get_local_size(d);
  out[2] = get_num_groups(d);
  out[3] = get_global_id(d);
  out[4] = get_local_id(d);
  out[5] = get_group_id(d);
  out[6] = get_global_offset(d);
  out[7] = get_global_size(3);
  out[8] = get_global_id(3);
}
