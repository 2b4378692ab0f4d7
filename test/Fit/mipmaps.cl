// Only a write to a level needs ImageMipmap.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-kernel=reads --spirv-max-version=1.0 %t.bc -o %t.spv
// RUN: spirv-val --target-env opencl2.0 %t.spv
// RUN: llvm-spirv -r %t.spv -S | FileCheck %s --check-prefix=IR
// RUN: not llvm-spirv --spirv-env=opencl2.0 %t.bc -o %t.spv 2>&1 | FileCheck %s --implicit-check-not=reads
// IR: @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff(
// CHECK: a mipmapped image needs ImageMipmap, which opencl2.0 lacks; to allow it anyway, add --spirv-capabilities=+ImageMipmap

kernel void reads(global float4 *out, read_only image2d_t image, sampler_t s, float level) {
  *out = read_imagef(image, s, (float2)0, level) * get_image_num_mip_levels(image);
}

kernel void writes(write_only image2d_t image, int level) {
  write_imagef(image, (int2)0, level, (float4)1);
}
