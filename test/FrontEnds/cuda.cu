// CUDA's registers, barriers, fences, constants, atomics and library.

// RUN: %run-kernel %s

#include <__clang_cuda_builtin_vars.h>
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))

extern "C" {
__device__ float __nv_powf(float, float), __nv_fast_expf(float);
__device__ int __nv_float2int_rd(float), __nv_popcll(long long);
__device__ double __nv_floor(double);
}
__constant__ int Steps[] = {10, 20};

// global: 4 2
// local: 2 1
// in: i32 1 2 3 4 5 6 7 8
// out: i32 21 18 41 38 25 22 45 42
__global__ void test(int *Out, const int *In) {
  __shared__ int Tile[2], Sum;
  int Self = (blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x;
  Tile[threadIdx.x] = __nvvm_ldg_i(In + Self);
  if (!threadIdx.x)
    Sum = 0;
  __syncthreads();
  __nvvm_atom_add_gen_i(&Sum, __nv_popcll(In[0] * 3));
  __nvvm_membar_gl();
  __syncthreads();
  Out[Self] = Tile[1 - threadIdx.x] + Steps[blockIdx.x] + Sum +
              __nv_float2int_rd(__nv_powf(2, In[0]) + __nv_fast_expf(In[0])) +
              __nv_floor(In[0] * 1.5) - 2 * threadIdx.x + 8 * blockIdx.x;
}
