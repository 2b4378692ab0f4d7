// The kernels of kernels.cl, as one would write them in GLSL. The macro KERNEL
// chooses one.

#version 450

layout(local_size_x = 64) in;
layout(binding = 0) buffer Out { float outs[]; };
layout(binding = 1) readonly buffer In { float ins[]; };

const int SIDE = 256;
#define ID int(gl_GlobalInvocationID.x)

void product() {
  int row = ID / SIDE, column = ID % SIDE;
  float sum = 0;
  for (int k = 0; k < SIDE; ++k)
    sum += ins[row * SIDE + k] * ins[k * SIDE + column];
  outs[ID] = sum;
}

void blur() {
  int x = ID % SIDE, y = ID / SIDE;
  vec4 sum = vec4(0);
  for (int j = -8; j <= 8; ++j)
    for (int i = -8; i <= 8; i += 4) {
      int at = clamp(y + j, 0, SIDE - 1) * SIDE + clamp(x + i, 0, SIDE - 4);
      sum += vec4(ins[at], ins[at + 1], ins[at + 2], ins[at + 3]);
    }
  outs[ID] = dot(sum, vec4(0.25));
}

uint rotate(uint x, uint n) { return x << n | x >> (32 - n); }

void hash() {
  uint a = floatBitsToUint(ins[ID]), b = ID, c = 1, d = 2, high, low;
  for (int i = 0; i < 128; ++i) {
    a += b, d = rotate(d ^ a, 16);
    c += d, b = rotate(b ^ c, 12);
    umulExtended(c, 0x9E3779B9u, high, low);
    a = (rotate(a, 8) & 0x00FF00FFu | rotate(a, 24) & 0xFF00FF00u) + high;
  }
  outs[ID] = uintBitsToFloat(a ^ b ^ c ^ d);
}

shared float sums[64];

void scan() {
  int me = int(gl_LocalInvocationID.x);
  sums[me] = ins[ID];
  for (int turn = 0; turn < 16; ++turn)
    for (int step = 1; step < 64; step *= 2) {
      barrier();
      float other = me >= step ? sums[me - step] : 0;
      barrier();
      sums[me] = 0.5 * (sums[me] + other);
    }
  outs[ID] = sums[me];
}

struct Body {
  vec3 place, speed;
  float history[8];
};

Body advance(Body body, int step) {
  body.speed -= body.place * inversesqrt(1 + dot(body.place, body.place));
  body.place += 0.01 * body.speed;
  body.history[step % 8] = max(body.place.x, body.place.y);
  return body;
}

void orbit() {
  Body body = {vec3(ins[ID], 1, 2), vec3(0), {0, 0, 0, 0, 0, 0, 0, 0}};
  for (int step = 0; step < 24; ++step)
    body = advance(body, step);
  outs[ID] = body.history[ID % 8];
}

void main() { KERNEL(); }
