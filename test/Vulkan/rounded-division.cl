// With -cl-fp32-correctly-rounded-divide-sqrt, the device's quotient and root
// are only estimates. Lavapipe's would be right, but for subnormals.

// DEFINE: %{rounded} = -cl-fp32-correctly-rounded-divide-sqrt
// RUN: %run-kernel %s --routes=vulkan --clang-flags=%{rounded}
// RUN: clang --target=spir64 -O2 %{rounded} -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 -S %t.bc -o - \
// RUN:   | FileCheck %s --implicit-check-not=Int64

// CHECK: OpFunctionCall %float %vulkan_divide_float
// CHECK: OpFunctionCall %float %vulkan_sqrt_float

// Nothing else pays for that: not OpenCL C by default, nor SPIR-V.
// DEFINE: %{quick} = FileCheck %s --check-prefix=QUICK --implicit-check-not=OpFunctionCall
// RUN: llvm-spirv --spirv-env=vulkan1.3 --spirv-trust-device-math -S %t.bc -o - | %{quick}
// RUN: clang --target=spir64 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 -S %t.bc -o - | %{quick}
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: llvm-spirv -to-binary --spirv-env=vulkan1.3 %t.spv -o %t.vulkan.spv
// RUN: spirv-dis %t.vulkan.spv | %{quick}

// QUICK: OpFDiv %float
// QUICK: OpExtInst %float {{.*}} Sqrt

// in:  i32 0x40000000 0x40400000
// out: i32 0x3f2aaaab 0x3fb504f3
// in:  i32 0x3f800001 0x3fffffff
// out: i32 0x3f000002 0x3f800000
// in:  i32 0x407fffff 0xbf800001
// out: i32 0xc07ffffd 0x3fffffff
// in:  i32 0x41100000 0x40400000
// out: i32 0x40400000 0x40400000
// in:  i32 0x7f7fffff 0x3f000000
// out: i32 0x7f800000 0x5f7fffff
// in:  i32 0x7f7fffff 0x7f7ffffe
// out: i32 0x3f800001 0x5f7fffff
// in:  i32 0x00000003 0x40000000
// out: i32 0x00000002 0x1a9cc471
// in:  i32 0x00000005 0x40000000
// out: i32 0x00000002 0x1aca62c2
// in:  i32 0x00800000 0x007fffff
// out: i32 0x3f800001 0x20000000
// in:  i32 0x80000001 0x00000000
// out: i32 0xff800000 0x7fc00000
// in:  i32 0x80000000 0x00000001
// out: i32 0x80000000 0x80000000
// in:  i32 0x00000000 0x00000000
// out: i32 0x7fc00000 0x00000000
// in:  i32 0x7f800000 0x80000001
// out: i32 0xff800000 0x7f800000
// in:  i32 0x7f800000 0x7f800000
// out: i32 0x7fc00000 0x7f800000
// in:  i32 0xbf800000 0x7f800000
// out: i32 0x80000000 0x7fc00000
// in:  i32 0x7fc00000 0x3f800000
// out: i32 0x7fc00000 0x7fc00000

kernel void test(global float *out, global const float *in) {
  out[0] = in[0] / in[1];
  out[1] = sqrt(in[0]);
}
