// printf is the one variadic function.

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

// SPV: OpExtInst %uint %{{[^ ]+}} printf %{{[^ ]+}} %i %v %{{[^ ]+}}{{$}}
// CL: call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) {{.*}}, i32 %i, <2 x float> %v, ptr addrspace(2)
// SPVIR: call spir_func i32 {{.*}}__spirv_ocl_printf{{.*}}, i32 %i, <2 x float> %v, ptr addrspace(2)

kernel void k(int i, float2 v) { printf("%d %v2hlf %s\n", i, v, "text"); }
