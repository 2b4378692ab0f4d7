// AMDGPU's operations across lanes need sub-groups as wide as its wavefronts.

// RUN: %run-kernel %s --routes=device
// RUN: clang --cuda-device-only --offload-arch=gfx900 -nogpuinc -nogpulib -DFIRST \
// RUN:   -c -emit-llvm %s -o - | llvm-spirv --spirv-retarget -S | FileCheck %s

#define __global__ __attribute__((global))

#ifdef FIRST
// PoCL lacks this one.
// CHECK: OpExecutionMode %{{.+}} SubgroupSize 64
// CHECK: OpGroupNonUniformBroadcastFirst
__global__ void first(int *V) { *V = __builtin_amdgcn_readfirstlane(*V); }
#else
// global: 64
// in: i32 2
// out: i32 9 70 86 0x55550000
extern "C" __global__ void test(int *Out, const int *In) {
  int Self = __builtin_amdgcn_workitem_id_x(), V = Self * *In;
  int Values[] = {(int)__builtin_amdgcn_mbcnt_lo(~0U, 0),
                  __builtin_amdgcn_readlane(V, 3),
                  __builtin_amdgcn_ds_bpermute(4 * (Self + 2), V),
                  (int)__builtin_amdgcn_ballot_w32(Self % 2 == 0 && Self >= 48)};
  if (Self == 41)
    for (int I = 0; I != 4; ++I)
      Out[I] = Values[I];
}
#endif
