// A test gives a Boolean in SPIR-V and friendly IR, and a number in OpenCL C.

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

// SPV: OpIsInf %bool %x
// SPV: OpIsNormal %v2bool %v
// CL: call spir_func i32 @_Z5isinff(float %x)
// CL: call spir_func <2 x i64> @_Z8isnormalDv2_d(<2 x double> %v)
// SPVIR: call spir_func i1 @_Z13__spirv_IsInff(float %x)
// SPVIR: call spir_func <2 x i{{1|8}}> @_Z16__spirv_IsNormalDv2_d(<2 x double> %v)

kernel void k(global int *a, global long2 *b, float x, double2 v) {
  *a = isinf(x);
  *b = isnormal(v);
}
