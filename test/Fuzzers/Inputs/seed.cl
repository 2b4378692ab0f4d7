// RUN: llvm-spirv --spirv-ext=+all --spirv-max-version=1.4 in.bc -o out.spv

kernel void test(global float4 *out, global const int *in) {
  for (int i = 0; i < in[0]; i++)
    out[get_global_id(0)] += sqrt((float4)in[i]);
}
