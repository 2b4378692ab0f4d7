// The kernels that the device launches for a chosen one stay entry points, and
// keep their generic argument.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O1 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=opencl2.0 --spirv-kernel=parent %t.bc -o %t.spv
// RUN: spirv-val --target-env opencl2.0 %t.spv
// RUN: llvm-spirv -r --spirv-env=opencl2.0 --spirv-kernel=parent %t.spv -S | FileCheck %s
// CHECK: define {{.*}}spir_kernel void @{{.*}}block_invoke_kernel(ptr addrspace(4)

kernel void parent(global int *p) {
  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{ *p = 1; });
}
