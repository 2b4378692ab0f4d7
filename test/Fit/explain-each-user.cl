// Each function that has an instruction is listed under what that needs.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o - \
// RUN:   | llvm-spirv --spirv-explain | FileCheck %s

// CHECK: capability Groups
// CHECK-NEXT: kernel first
// CHECK-NEXT: kernel second
kernel void first(global int *out) { *out = work_group_all(*out); }
kernel void second(global int *out) { out[1] = work_group_all(*out); }
