// A CUDA kernel. docs/front-ends.md translates it; no CUDA toolkit is needed.

#include <__clang_cuda_builtin_vars.h>
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))

/// Reverses the numbers of one block, in shared memory that the host sizes.
__global__ void reverse(float *Numbers) {
  extern __shared__ float Tile[];
  Tile[threadIdx.x] = Numbers[threadIdx.x];
  __syncthreads();
  Numbers[threadIdx.x] = Tile[blockDim.x - 1 - threadIdx.x];
}
