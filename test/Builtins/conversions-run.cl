// Conversions round and saturate as their names say.

// RUN: %run-kernel %s
// in:  i32 -300 0x40200000
// out: i32 0 -128 127 2147483647  2 3 -3 -2  -300 0 -1 0

kernel void test(global int4 *out, global const int *in) {
  int i = in[0];
  float x = as_float(in[1]);
  out[0] = (int4)(convert_uchar_sat(i), convert_char_sat(i),
                  convert_char_sat((uint)i), convert_int_sat((uint)i));
  out[1] = (int4)(convert_int_rte(x), convert_int_rtp(x), convert_int_rtn(-x),
                  convert_int(-x));
  out[2] = (int4)(convert_int_sat_rte(i), convert_ulong_sat(i),
                  convert_ulong(i) >> 32, convert_long_sat((uint)i) >> 32);
}
