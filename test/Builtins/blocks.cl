// A block that is called, not enqueued, needs no function pointer.

// RUN: %run-kernel %s --clang-flags=-cl-std=CL2.0
// in:  i32 3 4
// out: i32 12

kernel void test(global int *out, global const int *in) {
  int factor = in[0];
  int (^scale)(int) = ^(int x) { return factor * x; };
  *out = scale(in[1]);
}
