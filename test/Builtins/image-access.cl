// Reads and writes, with samplers, samples, levels and gradients. Only an image
// operand tells unsigned texels from signed ones.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

#pragma OPENCL EXTENSION cl_khr_gl_msaa_sharing : enable
#pragma OPENCL EXTENSION cl_khr_mipmap_image : enable
#pragma OPENCL EXTENSION cl_khr_mipmap_image_writes : enable
#define USE(T, x) *(global volatile T *)out = x

kernel void k(global void *out, image2d_t image, image2d_depth_t depth,
              image2d_msaa_t multi, write_only image2d_t target, sampler_t s,
              float2 at, int2 xy, float lod, int n, uint4 texel) {
  // SPV: %[[BOTH:.+]] = OpSampledImage %{{[^ ]+}} %image %s
  // SPV: OpImageSampleExplicitLod %v4float %[[BOTH]] %at Lod %float_0
  // CL: @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f(
  // SPVIR: @_Z20__spirv_SampledImage
  // SPVIR: @_Z38__spirv_ImageSampleExplicitLod_Rfloat4
  USE(float4, read_imagef(image, s, at));
  // SPV: OpImageSampleExplicitLod %v4float %{{[^ ]+}} %at Lod %lod
  // CL: @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_ff(
  USE(float4, read_imagef(image, s, at, lod));
  // SPV: OpImageSampleExplicitLod %v4float %{{[^ ]+}} %at Grad %at %at
  // CL: @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_fS1_S1_(
  USE(float4, read_imagef(image, s, at, at, at));
  // SPV: OpImageRead %v4uint %image %xy ZeroExtend
  // CL: @_Z12read_imageui14ocl_image2d_roDv2_i(
  USE(uint4, read_imageui(image, xy));
  // SPV: OpImageRead %v4uint %image %xy
  // CL: @_Z11read_imagei14ocl_image2d_roDv2_i(
  USE(int4, read_imagei(image, xy));
  // SPV: OpImageRead %{{(v4)?}}float %depth %xy
  // CL: call spir_func float @_Z11read_imagef20ocl_image2d_depth_roDv2_i(
  USE(float, read_imagef(depth, xy));
  // SPV: OpImageRead %v4float %multi %xy Sample %n
  // CL: @_Z11read_imagef19ocl_image2d_msaa_roDv2_ii(
  USE(float4, read_imagef(multi, xy, n));
  // SPV: OpImageWrite %target %xy %texel ZeroExtend
  // CL: @_Z13write_imageui14ocl_image2d_woDv2_iDv4_j(
  // SPVIR: @_Z18__spirv_ImageWrite
  write_imageui(target, xy, texel);
}
