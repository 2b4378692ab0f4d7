// OpenCL C's atomics on a private variable become plain accesses.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=opencl2.0 %t.bc -o %t.spv
// RUN: spirv-val --target-env opencl2.0 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpAtomic
// RUN: llvm-spirv -r %t.spv -o %t.back.bc

// CHECK: OpIAdd

kernel void test(global int *out) {
  atomic_int x;
  atomic_int *p = &x;
  atomic_init(p, *out);
  atomic_fetch_add(p, 1);
  *out = atomic_load(&x);
}
