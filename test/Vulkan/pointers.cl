// Casts, generic pointers, pointers in memory, and variables with addresses.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0

// in:  i32 1 0x04030201 5 6
// out: i32 0x0302 0x04AA0201 7 9 1 1 0 21 30 1 1
// in:  i32 0 0x08070605 5 6
// out: i32 0x0706 0x0807AA05 9 8 0 0 1 20 10 2 1

global int counts[2] = {20, 21};
global int *global table[2] = {&counts[0], &counts[1]};
global int launches;
constant short primes[] = {10, 30, 50};

typedef struct __attribute__((packed)) {
  char first;
  short middle;
} Packed;

kernel void test(global int *out, global int *in) {
  int which = in[0];
  out[0] = ((global Packed *)(in + 1))->middle;
  int word = in[1];
  ((uchar *)&word)[1 + which] = 0xAA;
  out[1] = word;

  local int shared;
  int own = 7;
  shared = 8;
  int *places[] = {&own, &shared};
  int *volatile chosen = places[which];
  *chosen = 9;
  out[2] = own;
  out[3] = shared;
  out[4] = which;
  out[5] = to_local(chosen) != 0;
  out[6] = to_private(chosen) != 0;
  out[7] = *table[which];
  out[8] = primes[which];
  out[9] = ++launches;

  // This steps far back from the start of its buffer.
  int steps = 0;
  for (global int *p = out + 12; p >= out; p -= in[2] << 20)
    ++steps;
  out[10] = steps;
}
