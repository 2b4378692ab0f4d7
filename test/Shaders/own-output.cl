// A kernel keeps its values when it is written for Vulkan, read back, and
// written for OpenCL.

// RUN: %run-kernel %s --routes=device,shader

// global: 8
// local: 4
// in: i32 5 1 0 3 9 2 2 7 i8 1 2 3 4 5 6 7 8
// out: i64 0x300000012 0x17 0x10000001f 0x500000025 0x700000028 0x200000032 0x20000003c 0x900000046

constant int Steps[] = {1, 5, 12, 17, 8, 17, 26, 35};

kernel void test(global ulong *Out, global const uint *In) {
  local uint Mirror[4], Sum;
  size_t I = get_global_id(0), L = get_local_id(0);
  Mirror[3 - L] = In[I];
  if (L == 0)
    Sum = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&Sum, In[I]);
  barrier(CLK_LOCAL_MEM_FENCE);
  uchar Byte = ((global const uchar *)(In + 8))[I];
  uint Low = Sum + Steps[I] + Byte + get_global_size(0) - (int)sqrt(1.5f * Byte / Byte);
  Out[I] = (ulong)Mirror[L] << 32 | Low;
}
