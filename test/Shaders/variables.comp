// Private variables are each invocation's own. Shared ones with an initialiser
// start as zeros, and a constant table is not copied.

// RUN: %run-kernel %s
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

#version 460
#extension GL_EXT_null_initializer : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { uint y[]; };
layout(binding = 1) buffer In { uint x[]; };
const uint primes[] = {2, 3, 5, 7};
uint counter = 10;
shared uint sums[9] = {};

uint next(uint step) { return counter += step; }

// global: 4
// in: i32 3 2 1 0
// out: i32 34 33 32 32
// CHECK-DAG: @sums = internal addrspace(3) global [9 x i32] undef
// CHECK-DAG: @table = {{.*}} addrspace(2) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
// CHECK: %counter = alloca i32
// CHECK: store i32 0, ptr addrspace(3)
// CHECK: call spir_func void @_Z7barrierj(i32 1)
// CHECK-NOT: store [4 x i32]
void main() {
  uint i = gl_LocalInvocationIndex;
  next(i);
  atomicAdd(sums[8], next(primes[x[i]]) - 10 - i);
  barrier();
  y[gl_GlobalInvocationID.x] = sums[8] + sums[i] + counter;
}
