// What clGetKernelArgInfo reports comes back: from the types and decorations,
// or on request word for word.

// RUN: clang --target=spir64 -cl-std=CL2.0 -cl-kernel-arg-info -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: llvm-spirv -r --spirv-gen-kernel-arg-name-md %t.spv -o - | llvm-dis | FileCheck %s --check-prefixes=CHECK,DERIVED
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | not grep kernel_arg_name

// DEFINE: %{keep} = --preserve-ocl-kernel-arg-type-metadata-through-string
// RUN: llvm-spirv %{keep} %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r %{keep} --spirv-gen-kernel-arg-name-md %t.spv -o - | llvm-dis | FileCheck %s --check-prefixes=CHECK,KEPT

// SPV: OpString "kernel_arg_type.k.real*,uint*,short2*,image2d_t,uchar,"
// CHECK-DAG: !{i32 1, i32 3, i32 1, i32 1, i32 0}
// CHECK-DAG: !{!"none", !"none", !"none", !"write_only", !"none"}
// CHECK-DAG: !{!"a", !"b", !"c", !"d", !"e"}
// DERIVED-DAG: !{!"float*", !"int*", !"short2*", !"image2d_t", !"uchar"}
// DERIVED-DAG: !{!"restrict", !"volatile",
// KEPT-DAG: !{!"real*", !"uint*", !"short2*", !"image2d_t", !"uchar"}
// KEPT-DAG: !{!"restrict", !"volatile", !"const", !"", !""}

typedef float real;

kernel void k(global real *restrict a, local volatile uint *b,
              global const short2 *c, write_only image2d_t d, uchar e) {}
