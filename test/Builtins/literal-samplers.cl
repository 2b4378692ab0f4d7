// The bits of a sampler's initialiser are the operands of a constant.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL

// SPV: OpCapability LiteralSampler
// SPV: OpConstantSampler %{{[^ ]+}} Repeat 1 Linear
// SPV: OpConstantSampler %{{[^ ]+}} ClampToEdge 0 Nearest
// CL: @__translate_sampler_initializer(i32 39)
// CL: @__translate_sampler_initializer(i32 18)

constant sampler_t smooth =
    CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;

kernel void k(global float4 *out, image2d_t image, float2 at) {
  out[0] = read_imagef(image, smooth, at);
  sampler_t sharp = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
  out[1] = read_imagef(image, sharp, at);
}
