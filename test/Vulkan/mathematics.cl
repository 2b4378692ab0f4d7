// OpenCL's precision: a sine far from zero, a fused product, a division of
// doubles, a large divisor, and rounding to half.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0
// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=" Sin "
// RUN: llvm-spirv --spirv-env=vulkan1.3 --spirv-trust-device-math -S %t.bc -o - \
// RUN:   | FileCheck %s --check-prefix=TRUSTED --implicit-check-not=vulkan_fma
// RUN: llvm-spirv --spirv-env=vulkan1.3 --spirv-ext=+SPV_KHR_fma -S %t.bc -o - \
// RUN:   | FileCheck %s --check-prefix=FUSED

// CHECK: OpFunctionCall %float %vulkan_libclc__Z3sinf
// CHECK: OpFunctionCall %float %vulkan_fma_float
// CHECK: OpExtInst %float {{.*}} Cos
// TRUSTED: OpFDiv %double
// FUSED: OpFmaKHR

// in:  f32 1e10 4097 -16785408 3 1e38 2e38 1e-7 65520 0
// out: i32 1 f32 1 f64 0.3333333333333333 f32 0.5 1 i16 2 1 0x7C00 0x7BFF i32 255 0x4B800001 1

kernel void test(global int *out, global const float *in) {
  out[0] = fabs(sin(in[0]) - (-0.487506025f)) < 2e-7f;
  out[1] = as_int(fma(in[1], in[1], in[2]));
  ((global double *)out)[1] = 1 / (double)in[3];
  out[4] = as_int(in[4] / in[5]);
  out[5] = as_int(native_cos(in[8]));
  global half *halves = (global half *)(out + 6);
  vstore_half(in[6], 0, halves);
  vstore_half_rtz(in[6], 1, halves);
  vstore_half(in[7], 2, halves);
  vstore_half_rtn(in[7], 3, halves);
  out[8] = convert_uchar_sat(in[1]);
  out[9] = as_int(convert_float_rtp((1 << 24) + (int)in[3] / 3));
  out[10] = isnan(ldexp((double)in[8] / in[8], -2));
}
