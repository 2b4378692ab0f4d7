// Pointers that are cast, compared, subtracted and made generic.

// RUN: %run-kernel --clang-flags=-cl-std=CL2.0 %s
// in:  i32 0 11 22 33 0x01020304
// out: i32 88 11 4 4 11 77
// in:  i32 2 -1 -2 -3 0x0a0b0c0d
// out: i32 292 200 11 2 -3 -3

__attribute__((noinline)) int sum(const int *first, const int *last) {
  int total = 0;
  while (first < last)
    total += *first++;
  return total;
}

kernel void test(global int *out, global const int *in) {
  local int shared[2];
  int own[3] = {100, 200, 300};
  shared[0] = shared[1] = in[1];
  out[0] = sum(in + 1, in + 4) + sum(own, own + in[0]) + sum(shared, shared + 2);

  const int *either = in[0] ? (const int *)own : (const int *)in;
  out[1] = either[1];
  out[2] = ((global const uchar *)(in + 4))[in[0]];
  out[3] = (in + 4) - (in + in[0]);
  out[4] = *(global const int *)((size_t)in + 4 * in[0] + 4);
  global const int *maybe = in[0] ? in + 3 : 0;
  out[5] = maybe ? *maybe : 77;
}
