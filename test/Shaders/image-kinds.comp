// Every shape that OpenCL has, signed and unsigned texels, and levels.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s
// RUN: llvm-spirv -r %t.spv -o - | llvm-spirv -o - | spirv-val -
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | llvm-spirv -o - | spirv-val -

#version 460
layout(binding = 0) buffer Out { uvec4 y[]; };
layout(binding = 1) uniform usampler2DArray layers;
layout(binding = 2) uniform isamplerBuffer texels;
layout(binding = 3) uniform texture3D volume;
layout(binding = 4) uniform sampler samplers[2];
layout(binding = 5, r32ui) uniform writeonly uimage1D line;
layout(binding = 6) uniform sampler2DMS multi;

// CHECK: @_Z12read_imageui20ocl_image2d_array_ro11ocl_samplerDv4_ff(
// CHECK: @_Z11read_imagei21ocl_image1d_buffer_roi(
// CHECK-COUNT-2: @_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_fS1_S1_(
// CHECK: @_Z11read_imagef19ocl_image2d_msaa_roDv2_ii(
// CHECK: @_Z24get_image_num_mip_levels20ocl_image2d_array_ro(
// CHECK: @_Z13write_imageui14ocl_image1d_woiDv4_j(
void main() {
  int i = int(y[0].x);
  y[0] = texelFetch(layers, ivec3(i), i);
  y[1] = texelFetch(texels, i);
  y[2] = uvec4(textureGrad(sampler3D(volume, samplers[i]), vec3(1), vec3(i), vec3(2)));
  y[3] = uvec4(texelFetch(multi, ivec2(0), i));
  imageStore(line, i, uvec4(textureSize(layers, i), textureQueryLevels(layers)));
}
