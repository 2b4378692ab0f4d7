// An environment forbids recursion, through several functions too.

// RUN: clang --target=spir64 -g -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: not llvm-spirv --spirv-env=opencl3.0 %t.bc -o %t.fit.spv 2>&1 | FileCheck %s
// RUN: not llvm-spirv -r --spirv-env=opencl3.0 %t.spv -S 2>&1 | FileCheck %s
// RUN: not llvm-spirv -to-binary --spirv-env=opencl3.0 %t.spv -o %t.fit.spv 2>&1 | FileCheck %s
// RUN: llvm-spirv --spirv-env=opencl3.0 --spirv-kernel=plain %t.bc -o %t.fit.spv
// CHECK: error: {{.*}}a call needs recursion, which opencl3.0 lacks
// CHECK: recursion: in {{odd|even}}, at {{.*}}recursion.cl:1{{[34]}}

int odd(int n);
int even(int n) { return n == 0 || odd(n - 1); }
int odd(int n) { return n != 0 && even(n - 1); }

kernel void k(global int *p) { *p = even(*p); }
kernel void plain(global int *p) { *p = 1; }
