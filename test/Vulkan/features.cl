// What a kernel needs of a device is listed, and can be refused.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 --spirv-explain %t.bc | FileCheck %s --implicit-check-not=Float16
// RUN: not llvm-spirv --spirv-env=vulkan1.3 --spirv-capabilities=-Float64 %t.bc -o %t.spv 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LACKS
// RUN: llvm-spirv --spirv-env=vulkan1.3 --spirv-capabilities=+DenormPreserve %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SUBNORMALS

// CHECK:      capability Float64
// CHECK-NEXT:   kernel doubles
// CHECK:      capability PhysicalStorageBufferAddresses
// CHECK:        kernel follows
// LACKS: double needs Float64
// SUBNORMALS: OpExecutionMode %doubles DenormPreserve 64

kernel void doubles(global double *p) { *p += 1; }
kernel void follows(global int *global *p) { **p = 1; }
kernel void halves(global half *p, float x) { vstore_half(x, 0, p); }
