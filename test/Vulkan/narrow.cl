// Integers of 64 bits are computed in halves, where memory holds none.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0
// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=Int64

// CHECK: OpUMulExtended

// in:  fedcba9876543210 1234567890 i32 36
// out: ccccccce1833a900 e000000 fffffffffff00000 ffffffffff543210 fedcba9 ffffffffffedcba9 4567890000000000 121fa00acc 3b 1234568000

kernel void test(volatile global uint *out, volatile global const uint *in) {
  ulong a = upsample(in[1], in[0]), b = upsample(in[3], in[2]);
  uint n = in[4];
#define PUT(Index, X) out[2 * Index] = (X), out[2 * Index + 1] = (ulong)(X) >> 32
  PUT(0, a * b);
  PUT(1, a / b);
  PUT(2, (long)a / (long)b);
  PUT(3, (long)a % (long)b);
  PUT(4, a >> n);
  PUT(5, (long)a >> n);
  PUT(6, b << n);
  PUT(7, mul_hi(a, b));
  PUT(8, clz(b) + popcount(a));
  PUT(9, (ulong)(float)b);
}
