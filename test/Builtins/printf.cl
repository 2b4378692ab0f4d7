// printf is the one variadic function.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

// SPV: OpExtInst %uint %{{[^ ]+}} printf %{{[^ ]+}} %i %v %{{[^ ]+}}{{$}}
// CL: call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) {{.*}}, i32 %i, <2 x float> %v, ptr addrspace(2)
// SPVIR: call spir_func i32 {{.*}}__spirv_ocl_printf{{.*}}, i32 %i, <2 x float> %v, ptr addrspace(2)

kernel void k(int i, float2 v) { printf("%d %v2hlf %s\n", i, v, "text"); }
