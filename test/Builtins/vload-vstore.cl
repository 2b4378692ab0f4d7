// The number of lanes to load, and the rounding mode, are literals.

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
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=SPVIR
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -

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
