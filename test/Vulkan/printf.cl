// A format or a string is the number of a note, even if it is chosen at run time.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: llvm-spirv --spirv-print-reflection %t.spv | FileCheck %s
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=CODE --implicit-check-not=Float64

// CHECK-DAG: "format": "yes"
// CHECK-DAG: "format": "no"
// CHECK-DAG: "format": "%s %f %v2hld\n"
// CHECK: "kind": "PrintfBufferStorageBuffer"
// CODE: OpAtomicCompareExchange

kernel void test(int which, float x) {
  printf("%s %f %v2hld\n", which ? "yes" : "no", x, (int2)(which));
}
