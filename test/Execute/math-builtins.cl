// Math, common and geometric functions, at points where they are exact or after
// rounding. Some return a second result through a pointer.

// RUN: %run-kernel %s
// in:  f32 6.25 -2.5
// out: f32 -23 -23 1.25 -6.25 -14.625 0.78125 3 -0.5 -2 -10 2 1.875 -3 10.5
// +        -15.625 2.5 0.125

static float coarse(float x) { return round(x * 16) / 16; }

kernel void test(global float *out, global const float *in) {
  float a = in[0], b = in[1], whole;
  int exponent;
  *out++ = floor(b) * 10 + ceil(a);
  *out++ = rint(b) * 10 + round(b);
  *out++ = fmod(a, b);
  *out++ = copysign(a, b);
  *out++ = fma(a, b, 1);
  *out++ = frexp(a, &exponent);
  *out++ = exponent;
  *out++ = modf(b, &whole);
  *out++ = whole;
  *out++ = ldexp((float2)(a, b), 2).y;
  *out++ = fmax((float4)(a, b, 0, 1), 2.0f).y;
  *out++ = mix(a, b, 0.5f);
  *out++ = step(b, (float2)(a, -3)).x + sign(b) * 4;
  *out++ = dot((float3)(a, b, 1), (float3)(2, 4, 8));
  *out++ = cross((float3)(a, 0, 0), (float3)(0, b, 0)).z;
  *out++ = coarse(sqrt(a));
  *out++ = coarse(exp2(b) + sin(a));
}
