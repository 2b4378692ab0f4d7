// What is computed in integers keeps subnormals, though lavapipe flushes them.

// RUN: %run-kernel %s --routes=vulkan

// in:  8000000000000006 0 4000000000000000
// out: fff0000000000000 8000000000000003 1 800000000000000c 800000000000000c

// DenormPreserve does not bind Floor and Ceil, so a comparison checks them.
// RUN: clang --target=spir64 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 --spirv-capabilities=+DenormPreserve %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s

// CHECK:      %[[DOWN:.+]] = OpExtInst %double %{{.+}} Floor %[[X:.+]]
// CHECK-NEXT: %[[HIGH:.+]] = OpFOrdGreaterThan %bool %[[DOWN]] %[[X]]
// CHECK-NEXT: OpSelect %double %[[HIGH]] %double_n1 %[[DOWN]]
// CHECK:      %[[UP:.+]] = OpExtInst %double %{{.+}} Ceil %[[Y:.+]]
// CHECK-NEXT: %[[LOW:.+]] = OpFOrdLessThan %bool %[[UP]] %[[Y]]
// CHECK-NEXT: OpSelect %double %[[LOW]] %double_1 %[[UP]]

kernel void test(global double *out, global const double *in) {
  out[0] = in[0] / in[1];
  out[1] = in[0] / in[2];
  out[2] = as_double((long)isnan(sqrt(in[0])));
  out[3] = fma(in[0], in[2], in[1]);
  out[4] = ldexp(in[0], 1);
}

kernel void whole(global double *p) {
  p[0] = floor(p[0]);
  p[1] = ceil(p[1]);
}
