// GLSL.std.450, where it is unlike OpenCL.std.

// RUN: %run-kernel %s

#version 460
layout(binding = 0) buffer Out { float y[16]; int n[12]; };
layout(binding = 1) buffer In { float x[4]; int zero, negative; };

// in: f32 -1.25 -inf 3 0.5 i32 0 -256
// out: f32 0.75 3 1.75 -0.25 -1 0.75 7.25 0.5 -1 12 -1 3 1 -1 1 3
// + i32 2 -1 -1 7 31 8 -1 0x007f81ff 0xff00 0xbd004200 3 -5
void main() {
  int exponent;
  float whole;
  y[0] = fract(x[0]);
  y[1] = max(x[1], x[2]);
  y[2] = mod(x[0], x[2]);
  y[3] = modf(x[0], whole);
  y[4] = whole;
  y[5] = frexp(x[2], exponent);
  y[6] = mix(x[0], x[2], 2.0);
  y[7] = smoothstep(0, 1, x[3]);
  y[8] = sign(x[1]);
  y[9] = ldexp(x[2], exponent);
  y[10] = unpackSnorm4x8(negative + 128).x > -0.99 ? 0 : -1;
  y[11] = reflect(vec2(1, -x[2]), vec2(0, 1)).y;
  y[12] = clamp(x[2], x[1], 1);
  y[13] = faceforward(vec2(1), vec2(x[2]), vec2(1)).x;
  y[14] = step(x[0], x[3]);
  y[15] = cross(vec3(x[2], 0, 0), vec3(0, 1, 0)).z * round(pow(y[4], y[14] + 1));
  n[0] = exponent;
  n[1] = findLSB(zero);
  n[2] = findMSB(zero - 1);
  n[3] = findMSB(negative);
  n[4] = findMSB(uint(negative));
  n[5] = findLSB(negative);
  n[6] = sign(negative);
  n[7] = int(packSnorm4x8(vec4(-1.0 / 127, x[0], x[2], 0)));
  n[8] = int(packUnorm4x8(vec4(x[0], x[2], 0, 0)));
  n[9] = int(packHalf2x16(vec2(x[2], x[0])));
  n[10] = int(unpackHalf2x16(n[9]).x);
  n[11] = clamp(negative, -5, 5);
}
