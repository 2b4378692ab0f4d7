// A test gives a Boolean in SPIR-V and friendly IR, and a number in OpenCL C.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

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
