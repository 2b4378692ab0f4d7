// vload and vstore need only the alignment of an element; the forms for half
// also convert, with a rounding mode.

// RUN: %run-kernel %s
// in:  f32 1 2 3 4 5 6 7 2049 f16 0.5 -1.5 1024 0.25
// out: f32 5 6 7 1024 0.5 -1.5 2050 2048

kernel void test(global float *out, global const float *in) {
  vstore3(vload3(1, in + 1), 0, out);
  global const half *halves = (global const half *)(in + 8);
  out[3] = vload_half(2, halves);
  vstore2(vload_half2(0, halves), 2, out);

  ushort rounded[2];
  vstore_half_rtp(in[7], 0, (half *)rounded);
  vstore_half_rtz(in[7], 1, (half *)rounded);
  vstore2(vload_half2(0, (half *)rounded), 3, out);
}
