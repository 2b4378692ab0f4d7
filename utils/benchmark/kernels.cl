// Kernels whose run time is compared. Each has 65,536 work-items in groups of 64,
// and two buffers of as many floats.

#define SIDE 256

kernel void product(global float *restrict out, global const float *restrict in) {
  int row = get_global_id(0) / SIDE, column = get_global_id(0) % SIDE;
  float sum = 0;
  for (int k = 0; k < SIDE; ++k)
    sum += in[row * SIDE + k] * in[k * SIDE + column];
  out[get_global_id(0)] = sum;
}

kernel void blur(global float *out, global const float *in) {
  int x = get_global_id(0) % SIDE, y = get_global_id(0) / SIDE;
  float4 sum = 0;
  for (int j = -8; j <= 8; ++j)
    for (int i = -8; i <= 8; i += 4)
      sum += vload4(0, in + clamp(y + j, 0, SIDE - 1) * SIDE + clamp(x + i, 0, SIDE - 4));
  out[get_global_id(0)] = dot(sum, (float4)(0.25f));
}

kernel void hash(global uint *out, global const uint *in) {
  uint a = in[get_global_id(0)], b = get_global_id(0), c = 1, d = 2;
#pragma unroll 4
  for (int i = 0; i < 128; ++i) {
    a += b, d ^= a, d = d << 16 | d >> 16;
    c += d, b = rotate(b ^ c, 12u);
    a = __builtin_bswap32(a) + mul_hi(c, 0x9E3779B9u);
  }
  out[get_global_id(0)] = a ^ b ^ c ^ d;
}

kernel void scan(global float *out, global const float *in) {
  local float sums[64];
  int me = get_local_id(0);
  sums[me] = in[get_global_id(0)];
  for (int round = 0; round < 16; ++round)
    for (int step = 1; step < 64; step *= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      float other = me >= step ? sums[me - step] : 0;
      barrier(CLK_LOCAL_MEM_FENCE);
      sums[me] = 0.5f * (sums[me] + other);
    }
  out[get_global_id(0)] = sums[me];
}

typedef struct {
  float3 place, speed;
  float history[8];
} Body;

__attribute__((noinline)) static Body advance(Body body, int step) {
  body.speed -= body.place * rsqrt(1 + dot(body.place, body.place));
  body.place += 0.01f * body.speed;
  body.history[step % 8] = fmax(body.place.x, body.place.y);
  return body;
}

kernel void orbit(global float *out, global const float *in) {
  Body body = {(float3)(in[get_global_id(0)], 1, 2)};
  for (int step = 0; step < 24; ++step)
    body = advance(body, step);
  out[get_global_id(0)] = body.history[get_global_id(0) % 8];
}
