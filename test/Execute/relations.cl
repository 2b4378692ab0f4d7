// True is 1 in a scalar and -1 in a vector, where SPIR-V has only booleans.

// RUN: %run-kernel %s
// in:  f32 1 nan inf -0.0
// out: i32 0 -1 0 0 -1 0 0 -1 0 0 0 -1 -1 0 0 -1 1 1 0 1 1 0 0 1 10 10 10 20

kernel void test(global int4 *out, global const float4 *in) {
  float4 x = *in;
  out[0] = isnan(x);
  out[1] = isfinite(x);
  out[2] = signbit(x);
  out[3] = isless(x, (float4)2);
  out[4] = (int4)(isnan(x.y), isinf(x.z), isordered(x.x, x.y), isequal(x.w, 0));
  // These look only at the top bit of each lane.
  int4 bits = as_int4(x);
  out[5] = (int4)(any(bits), all(bits), any(bits.xz), all(bits.ww));
  out[6] = select((int4)10, (int4)20, bits);
}
