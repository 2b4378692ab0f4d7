// The bits of a sampler's initialiser are the operands of a constant.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O1 -fno-discard-value-names -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r --spirv-target-env=CL1.2 %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=CL
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -
// RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=CL
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -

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
