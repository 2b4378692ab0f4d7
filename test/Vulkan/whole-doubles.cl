// A double that is too large for a float to have a fraction still has one to
// round off. Lavapipe's Trunc and RoundEven keep it, on some processors, unless
// all work-items have the same value; libclc's fmod relies on the first.

// RUN: %run-kernel %s --routes=vulkan,device
// RUN: clang --target=spir64 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 -S %t.bc -o - | FileCheck %s \
// RUN:   --implicit-check-not=" Trunc " --implicit-check-not=" RoundEven "

// CHECK: OpExtInst %double {{.*}} Floor

// global: 2
// in:  f64 16777216.75 -1000000000000.25
// out: f64 16777216 16777217 16777217 0.75
// +        -1000000000000 -1000000000000 -1000000000000 -0.25
// in:  f64 4503599627370495.5 -4503599627370494.5
// out: f64 4503599627370495 4503599627370496 4503599627370496 0.5
// +        -4503599627370494 -4503599627370494 -4503599627370495 -0.5
// in:  f64 -0.5 4503599627370497
// out: f64 -0 -0 -1 -0.5 4503599627370497 4503599627370497 4503599627370497 0
// in:  f64 0.49999999999999994 1.5
// out: f64 0 0 0 0.49999999999999994 1 2 2 0.5

kernel void test(global double *out, global const double *in) {
  double x = in[get_global_id(0)];
  vstore4((double4)(trunc(x), rint(x), round(x), fmod(x, 1)), get_global_id(0),
          out);
}
