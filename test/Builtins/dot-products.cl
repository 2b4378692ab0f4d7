// OpSUDot has the signed vector first, whichever OpenCL C has first.

// RUN: clang --target=spir64 -O1 -fno-discard-value-names -cl-std=CL3.0 -cl-no-stdinc -include opencl-c.h -Dcl_khr_integer_dot_product -D__opencl_c_integer_dot_product_input_4x8bit -D__opencl_c_integer_dot_product_input_4x8bit_packed -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

// SPV-DAG: OpCapability DotProductInput4x8Bit{{$}}
// SPV-DAG: OpCapability DotProductInput4x8BitPacked

void f(global volatile int *out, char4 s, uchar4 u, uint a, uint b) {
  // SPV: OpSUDot %uint %s %u
  // CL: @_Z3dotDv4_cDv4_h(<4 x i8> %s, <4 x i8> %u)
  // SPVIR: __spirv_SUDot{{.*}}(<4 x i8> %s, <4 x i8> %u)
  *out = dot(u, s);
  // SPV: OpUDotAccSat %uint %a %b %uint_1 PackedVectorFormat4x8Bit
  // CL: dot_acc_sat_4x8packed_uu_uintjjj(i32 %a, i32 %b, i32 1)
  *out = dot_acc_sat_4x8packed_uu_uint(a, b, 1);
}
