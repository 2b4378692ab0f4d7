// AMDGPU's registers, the sizes in its implicit arguments, and its library.

// RUN: %run-kernel %s

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))

extern "C" __device__ float __ocml_exp2_f32(float);

// global: 6
// local: 3
// in: i32 1 2 3 4 5 6
// out: i32 614 610 608 670 638 622
extern "C" __global__ void test(int *Out, const int *In) {
  __shared__ int Tile[3];
  int Local = __builtin_amdgcn_workitem_id_x();
  int Size = __builtin_amdgcn_workgroup_size_x();
  int Self = __builtin_amdgcn_workgroup_id_x() * Size + Local;
  Tile[Local] = __ocml_exp2_f32(In[Self]) + 0.5F;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  Out[Self] = Tile[Size - 1 - Local] + 101 * __builtin_amdgcn_grid_size_x();
}
