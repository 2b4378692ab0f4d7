// Floats may be contracted unless they are precise. No flag makes poison of
// NaN.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s
// RUN: llvm-spirv -r %t.spv -o - | llvm-spirv -o - | spirv-val -

#version 460
layout(binding = 0) buffer Data { float a, b, c; };

// CHECK: fmul contract float
// CHECK: call contract float @llvm.fmuladd.f32
// CHECK: fmul float
// CHECK-NOT: opencl.enable.FP_CONTRACT
void main() {
  a = fma(a * b, b, c);
  precise float exact = c * b;
  c = exact;
}
