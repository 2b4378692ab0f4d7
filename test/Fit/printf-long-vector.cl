// A long vector cannot be split where printf takes it.

// RUN: clang --target=spir64 -cl-std=CL1.2 -c -emit-llvm %s -o %t.bc
// RUN: not llvm-spirv --spirv-capabilities=-Vector16 %t.bc -o %t.spv 2>&1 | FileCheck %s

// CHECK: 'printf' on a vector of 8 elements needs Vector16

kernel void test(global float8 *in) { printf("%v8hlf\n", *in); }
