// Saturation and rounding modes are decorations, and must reach the device.

// RUN: %run-kernel %s
// in:  f32 2.5 i32 300 16777217
// out: i32 2 2 3 2 2 3 127 255 300 300 16777218 16777216 0 0
// in:  f32 -300.75 i32 -200 -16777219
// out: i32 -300 -301 -300 -301 -128 0 -128 0 0 32767 -16777218 -16777220 -1 0

kernel void test(global int *out, global const int *in) {
  float x = as_float(in[0]);
  int n = in[1], odd = in[2];
  *out++ = convert_int(x);
  *out++ = convert_int_rte(x);
  *out++ = convert_int_rtp(x);
  *out++ = convert_int_rtn(x);
  *out++ = convert_char_sat(x);
  *out++ = convert_uchar_sat_rtp(x);
  *out++ = convert_char_sat(n);
  *out++ = convert_uchar_sat(n);
  *out++ = convert_uint_sat(n);
  *out++ = convert_short_sat((uint)n);
  *out++ = convert_float_rtp(odd);
  *out++ = convert_float_rtn(odd);
  *out++ = convert_long2((int2)(n, odd)).x >> 32;
  *out++ = convert_long2((uint2)(n, odd)).x >> 32;
}
