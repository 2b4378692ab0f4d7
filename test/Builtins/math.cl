// The types choose the instruction, and a scalar beside vectors is widened.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

#define USE(T, x) *(global volatile T *)out = x

kernel void k(global void *out, float x, float4 v, int i, uint u, uint4 w,
              global float *whole, local int *exponent) {
  // SPV: OpExtInst %float %{{[^ ]+}} native_sin %x
  // CL: @_Z10native_sinf(float %x)
  // SPVIR: @_Z22__spirv_ocl_native_sinf(float %x)
  USE(float, native_sin(x));
  // SPV: OpExtInst %uint %{{[^ ]+}} s_max %i %uint_3
  // CL: @_Z3maxii(i32 %i, i32 3)
  // SPVIR: @_Z17__spirv_ocl_s_maxii(i32 %i, i32 3)
  USE(int, max(i, 3));
  // SPV: OpExtInst %uint %{{[^ ]+}} u_max %u %uint_3
  // CL: @_Z3maxjj(i32 %u, i32 3)
  // SPVIR: @_Z17__spirv_ocl_u_maxjj(i32 %u, i32 3)
  USE(uint, max(u, 3u));
  // SPV: OpExtInst %v4float %{{[^ ]+}} {{fmax|fmax_common}} %v
  // CL: @_Z{{3max|4fmax}}Dv4_fS_(<4 x float> %v,
  USE(float4, max(v, x));
  // SPV: OpExtInst %v4uint %{{[^ ]+}} u_clamp %w
  // CL: @_Z5clampDv4_jS_S_(<4 x i32> %w,
  USE(uint4, clamp(w, 1u, u));
  // SPV: OpExtInst %v4float %{{[^ ]+}} smoothstep %{{[^ ]+}} %{{[^ ]+}} %v
  // CL: @_Z10smoothstepDv4_fS_S_(
  USE(float4, smoothstep(0.0f, x, v));
  // SPV: OpExtInst %ulong %{{[^ ]+}} s_upsample %i %u
  // CL: @_Z8upsampleij(i32 %i, i32 %u)
  USE(long, upsample(i, u));
  // SPV: OpExtInst %float %{{[^ ]+}} nan %u
  // CL: @_Z3nanj(i32 %u)
  USE(float, nan(u));
  // SPV: OpExtInst %v4float %{{[^ ]+}} shuffle %v %w
  // CL: @_Z7shuffleDv4_fDv4_j(
  USE(float4, shuffle(v, w));
  // SPV: OpExtInst %float %{{[^ ]+}} fract %x
  // CL: @_Z5fractfPU3AS4f(
  USE(float, fract(x, whole));
  // SPV: OpExtInst %float %{{[^ ]+}} frexp %x
  // CL: @_Z5frexpfPU3AS4i(
  USE(float, frexp(x, exponent));
}
