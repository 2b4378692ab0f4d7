// The operands are the dimension, depth, arrayed, multisampled, and access.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=%handles
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=%handles

// SPV-DAG: OpCapability ImageBasic
// SPV-DAG: OpCapability ImageReadWrite
// SPV-DAG: OpCapability Sampled1D
// SPV-DAG: OpCapability SampledBuffer
// SPV: OpTypeImage %void 1D 0 1 0 0 Unknown ReadOnly
// SPV: OpTypeImage %void Buffer 0 0 0 0 Unknown WriteOnly
// SPV: OpTypeImage %void 2D 1 0 0 0 Unknown ReadWrite
// SPV: OpTypeImage %void 2D 1 1 1 0 Unknown ReadOnly
// SPV: OpTypeImage %void 3D 0 0 0 0 Unknown ReadOnly
// TYPES: @k(target("spirv.Image", void, 0, 0, 1, 0, 0, 0, 0) %a,
// TYPES-SAME: target("spirv.Image", void, 5, 0, 0, 0, 0, 0, 1) %b,
// TYPES-SAME: target("spirv.Image", void, 1, 1, 0, 0, 0, 0, 2) %c,
// TYPES-SAME: target("spirv.Image", void, 1, 1, 1, 1, 0, 0, 0) %d,
// TYPES-SAME: target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 0) %e)
// POINTERS: @k(ptr addrspace(1) %a,
// POINTERS-SAME: ptr addrspace(1) %b,
// POINTERS-SAME: ptr addrspace(1) %c,
// POINTERS-SAME: ptr addrspace(1) %d,
// POINTERS-SAME: ptr addrspace(1) %e)

#pragma OPENCL EXTENSION cl_khr_gl_msaa_sharing : enable

kernel void k(image1d_array_t a, write_only image1d_buffer_t b,
              read_write image2d_depth_t c, image2d_array_msaa_depth_t d,
              image3d_t e) {}
