// Shuffles and votes need sub-groups of 32, also in a function that the kernel
// calls.

// RUN: %run-kernel %s --routes=device
// RUN: clang --cuda-device-only --cuda-gpu-arch=sm_70 --cuda-feature=+ptx70 \
// RUN:   -nocudainc -nocudalib -c -emit-llvm %s -o - \
// RUN:   | llvm-spirv --spirv-retarget -S | FileCheck %s

#include <__clang_cuda_builtin_vars.h>
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))

__device__ __attribute__((noinline)) int sumOfWarp(int V) {
  for (int Step = 16; Step; Step /= 2)
    V += __nvvm_shfl_sync_bfly_i32(~0U, V, Step, 31);
  return V;
}

// global: 64
// in: i32 1
// out: i32 1520 46 41 41 48 0x55550000 0 1
// CHECK: OpExecutionMode %{{.+}} SubgroupSize 32
// CHECK: OpGroupNonUniformShuffle
// CHECK: OpGroupNonUniformBallot
extern "C" __global__ void test(int *Out, const int *In) {
  int V = threadIdx.x * *In;
  // The segments have eight lanes.
  int Values[] = {sumOfWarp(V),
                  __nvvm_shfl_sync_idx_i32(~0U, V, 6, 24 << 8 | 31),
                  __nvvm_shfl_sync_up_i32(~0U, V, 2, 24 << 8),
                  (int)__nvvm_shfl_sync_down_f32(~0U, V, 7, 24 << 8 | 31),
                  __nvvm_shfl_sync_down_i32(~0U, V, 7, 31),
                  (int)__nvvm_vote_ballot_sync(~0U, V % 2 == 0 && V >= 48),
                  __nvvm_vote_all_sync(~0U, V < 63),
                  __nvvm_vote_any_sync(~0U, V == 63)};
  if (V == 41)
    for (int I = 0; I != 8; ++I)
      Out[I] = Values[I];
}
