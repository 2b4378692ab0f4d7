// Atomics, functions of a group larger than one part, neighbouring bytes of
// local memory, and asynchronous copies.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0

// global: 100
// in:  i32 1 2 3 4
// out: i32 4950 4851 77 1 99 100 0x04030201 10 1

kernel void test(global int *out, global const int *in) {
  int id = get_local_id(0);
  local atomic_int count;
  local int most, copy[4], word;
  if (!id) {
    atomic_init(&count, 0);
    most = 0;
  }
  event_t copied = async_work_group_copy(copy, in, 4, 0);
  wait_group_events(1, &copied);
  atomic_fetch_add(&count, 1);
  atomic_max(&most, id);
  if (id < 4)
    ((local char *)&word)[id] = copy[id];
  int total = work_group_reduce_add(id);
  int before = work_group_scan_exclusive_add(id);
  int told = work_group_broadcast(id, 77);
  int anyone = work_group_any(id == 70);
  int members = sub_group_reduce_add(1);
  if (id != 99)
    return;
  int results[] = {total, before, told, anyone, most, atomic_load(&count), word,
                   copy[0] + copy[1] + copy[2] + copy[3],
                   members == get_sub_group_size()};
  for (int i = 0; i < 9; ++i)
    out[i] = results[i];
}
