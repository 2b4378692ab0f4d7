// SPIR-V forbids a call to an entry point, and OpenCL C allows one.

// RUN: %run-kernel %s
// in:  i32 20
// out: i32 41

__attribute__((noinline)) kernel void twice(global int *out,
                                            global const int *in) {
  *out = 2 * *in;
}

kernel void test(global int *out, global const int *in) {
  twice(out, in);
  ++*out;
}
