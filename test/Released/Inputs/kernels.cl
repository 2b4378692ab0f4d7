typedef struct {
  char tag;
  float4 position;
  int neighbours[3];
} Particle;

constant int primes[4] = {2, 3, 5, 7};
global uint launches = 9;

__attribute__((noinline)) float energy(Particle p) {
  return fma(p.position.x, p.position.y, sqrt(p.position.z));
}

kernel __attribute__((reqd_work_group_size(8, 4, 1))) void
reduce(global float *restrict out, global const Particle *in, int n) {
  local float partial[32];
  size_t id = get_local_id(0);
  float sum = 0;
#pragma nounroll
  for (int i = 0; i < n; ++i)
    sum += energy(in[i]);
  partial[id] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(1)] = work_group_reduce_max(partial[31 - id]);
}

kernel void numbers(global int4 *out, global const half *in, double d, uint u) {
  out[0] = convert_int4_sat_rtp(vload_half4(1, in)).wzyx;
  out[1].x = max(u, 17u) + primes[u & 3] + (int)sin(d);
  switch (u) {
  case 3:
    printf("%u launches\n", launches);
    break;
  case 40:
    out[2].y = popcount(u);
  }
}

kernel void images(read_only image2d_t from, write_only image2d_array_t to) {
  const sampler_t sampler =
      CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
  float4 pixel = read_imagef(from, sampler, (float2)(0.5f, 0.25f));
  write_imagef(to, (int4)(get_image_width(from)), pixel);
}

kernel void atomics(global int *old, global atomic_uint *counter) {
  atomic_add(old, 11);
  atomic_cmpxchg(old, 12, 13);
  atomic_fetch_xor_explicit(counter, 14, memory_order_acquire, memory_scope_device);
  atomic_store_explicit(counter, 15, memory_order_release, memory_scope_work_group);
}

kernel void pipes(read_only pipe int from, global int *out) {
  read_pipe(from, out);
}
