// Loops with two entries, exits from inner loops, and switches.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0

// global: 4
// in:  i32 0 1 2 7
// out: i32 18 26 26 14   3 5 7 -1   0 1 2 13

kernel void test(global int *out, global const int *in) {
  int id = get_global_id(0), x = in[id], turns = 0;
  if (x & 1)
    goto odd;
even:
  x += 3;
odd:
  x *= 2;
  if (++turns < 3 && x < 14)
    goto even;
  out[id] = x;

  switch (in[id]) {
  case 0: x = 3; break;
  case 1: x = 5; break;
  case 2: x = 7; break;
  default: x = -1;
  }
  out[4 + id] = x;

  for (int i = 0; i < 4; ++i)
    for (int j = 0; j < 4; ++j)
      if (4 * i + j == in[id]) {
        out[8 + id] = 10 * i + j;
        return;
      }
}
