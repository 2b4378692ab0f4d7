// The number of lanes to load, and the rounding mode, are literals.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

kernel void k(global float *p, global half *h, constant uint *c, local uint *l,
              ulong i) {
  // SPV: OpExtInst %v3uint %{{[^ ]+}} vloadn %i %c 3
  // SPV: OpExtInst %void %{{[^ ]+}} vstoren %{{[^ ]+}} %i
  // CL: @_Z6vload3mPU3AS2K{{[ij]}}(i64 %i,
  // CL: @_Z7vstore3Dv3_{{[ij]}}mPU3AS4{{[ij]}}(
  // SPVIR: @_Z24__spirv_ocl_vloadn_Rint3{{.+}}, i32 3)
  // SPVIR: @_Z19__spirv_ocl_vstoren
  vstore3(vload3(i, c), i, l);
  // SPV: OpExtInst %float %{{[^ ]+}} vload_half %i
  // SPV: OpExtInst %void %{{[^ ]+}} vstore_half_r %{{[^ ]+}} %i %{{[^ ]+}} RTP
  // CL: @_Z10vload_halfmPU3AS4KDh(
  // CL: @_Z15vstore_half_rtpfmPU3AS4Dh(
  vstore_half_rtp(vload_half(i, h), i, h);
  // SPV: OpExtInst %v4float %{{[^ ]+}} vloada_halfn %i %{{[^ ]+}} 4
  // SPV: OpExtInst %void %{{[^ ]+}} vstore_halfn %{{[^ ]+}} %i
  // CL: @_Z12vloada_half4mPU3AS4KDh(
  // CL: @_Z12vstore_half4Dv4_fmPU3AS4Dh(
  vstore_half4(vloada_half4(i, h), i, h);
}
