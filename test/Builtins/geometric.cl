// OpDot takes only vectors; the dot product of scalars is their product.

// RUN: %run-kernel %s
// in:  f32 3 4 0 0  0 1 0 0
// out: f32 4 12 5 3

kernel void test(global float4 *out, global const float4 *in) {
  *out = (float4)(dot(in[0], in[1]), dot(in[0].x, in[0].y), length(in[0].xy),
                  cross(in[0], in[1]).z);
}
