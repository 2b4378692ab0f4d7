// Lavapipe takes x / 0 for undefined and 0 / x for 0, if the zero is a
// constant.

// RUN: %run-kernel %s --routes=vulkan,device

// in:  f32 -3 0
// out: f32 -inf -0 -inf 0 1 1 f64 -inf -0

kernel void test(global float *out, global const float *in) {
  out[0] = in[0] / 0.0f;
  out[1] = 0.0f / in[0];
  vstore2(vload2(0, in) / (float2)(0, 2), 1, out);
  out[4] = isnan(0.0f / in[1]);
  out[5] = isnan(in[1] / 0.0f);
  ((global double *)out)[3] = in[0] / 0.0;
  ((global double *)out)[4] = 0.0 / in[0];
}
