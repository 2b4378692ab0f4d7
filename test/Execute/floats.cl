// Arithmetic and comparison in both precisions. Every comparison with NaN is
// false, apart from !=.

// RUN: %run-kernel %s
// in:  f32 6.5 -2 1
// out: f32 -6.5 3.25 6.5 0 -7 22 -6.5
// in:  f32 0.25 8 nan
// out: f32 2.25 -0.03125 0.25 0 2 12 -0.25

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void test(global float *out, global const float *in) {
  float a = in[0], b = in[1], c = in[2];
  out[0] = a * b + a;
  out[1] = -a / b;
  // A float has too few digits to keep `a` here.
  out[2] = ((double)a + 0x1p40) - 0x1p40;
  out[3] = (a + 0x1p40f) - 0x1p40f;
  out[4] = (int)(a * b) + (long)(uint)a;
  out[5] = (a < c) + (a >= c) * 2 + (a != c) * 4 + !(a > c) * 8 + (c == c) * 16;
  out[6] = as_float(as_uint(a) ^ 0x80000000);
}
