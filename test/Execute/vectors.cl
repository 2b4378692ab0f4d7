// Swizzles, shuffles, lanes chosen at run time, and the size of 3-vectors.

// RUN: %run-kernel %s
// in:  i32 1 2 3 4 50 60 70 80
// out: i32 54 53 62 61 140 100 6 2 -50 -60 -70 -80 2 3 4 50 50 60 70 80 81 50
// +        63 4 100 120 140 16
// in:  i32 3 -2 7 0 -5 6 -7 8
// out: i32 -5 2 4 9 -14 -10 14 6 3 -6 7 -8 0 -7 8 3 251 6 249 8 11 -2 13 -5 -10
// +        12 -14 16

kernel void test(global int4 *out, global const int4 *in) {
  int4 a = in[0], b = in[1];
  int8 both = (int8)(a, b);
  int16 twice = (int16)(both, both.s76543210) * 2;
  out[0] = a.wzyx + b.xxyy;
  out[1] = twice.hi.odd;
  out[2] = a > b ? a : -b;
  out[3] = shuffle2(a, b, as_uint4(a));
  out[4] = convert_int4(as_uchar16(b).s048c);
  int4 changed = a;
  changed[a.x] = b[a.w & 3];
  changed.xz += b.wy;
  out[5] = changed;
  global const int3 *threes = (global const int3 *)in;
  out[6] = (int4)(threes[1] << 1, sizeof(int3));
}
