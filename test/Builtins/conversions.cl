// Rounding and saturation are decorations, except between signednesses.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

// SPV: OpDecorate %[[A:.+]] {{SaturatedConversion|FPRoundingMode RTE}}
// SPV-NEXT: OpDecorate %[[A]] {{SaturatedConversion|FPRoundingMode RTE}}
// SPV-NEXT: OpDecorate %[[B:.+]] FPRoundingMode RTN
// SPV-NEXT: OpDecorate %[[C:.+]] SaturatedConversion

#define USE(T, x) *(global volatile T *)out = x

kernel void k(global void *out, float2 v, int i, uint u) {
  // SPV: %[[A]] = OpConvertFToU %v2uchar %v
  // CL: @_Z22convert_uchar2_sat_rteDv2_f(<2 x float> %v)
  // SPVIR: @_Z35__spirv_ConvertFToU_Ruchar2_sat_rteDv2_f(<2 x float> %v)
  USE(uchar2, convert_uchar2_sat_rte(v));
  // SPV: %[[B]] = OpConvertUToF %float %u
  // CL: @_Z17convert_float_rtnj(i32 %u)
  // SPVIR: @_Z30__spirv_ConvertUToF_Rfloat_rtnj(i32 %u)
  USE(float, convert_float_rtn(u));
  // SPV: %[[C]] = OpSConvert %ushort %i
  // CL: @_Z17convert_short_sati(i32 %i)
  USE(short, convert_short_sat(i));
  // SPV: OpSatConvertSToU %uint %i
  // CL: @_Z16convert_uint_sati(i32 %i)
  // SPVIR: @_Z28__spirv_SatConvertSToU_Ruinti(i32 %i)
  USE(uint, convert_uint_sat(i));
  // The source's signedness decides how to extend.
  // SPV: OpSConvert %ulong %i
  // CL: sext i32 %i to i64
  USE(ulong, convert_ulong(i));
}
