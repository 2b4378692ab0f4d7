// True is 1 for a scalar and -1 in a vector, whose lanes are as wide as the
// operands'. any and all look at sign bits.

// RUN: %run-kernel %s
// in:  i32 0x7fc00000 0xbf800000
// out: i32 1 1 0 0  -1 0  0 -1  -1 -1 0 0  1 0 0 1

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void test(global int4 *out, global const float2 *in) {
  float2 v = *in;
  out[0] = (int4)(isnan(v.x), isnotequal(v.x, v.x), islessgreater(v.x, v.y),
                  isequal(v.x, v.x));
  out[1] = (int4)(isunordered(v, v), signbit(v));
  out[2] = as_int4(isnan(convert_double2(v)));
  int2 bits = as_int2(v);
  out[3] = (int4)(any(bits), all(bits), any(bits.x), all(bits.y));
}
