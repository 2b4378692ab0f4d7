// A kernel of ints and floats needs no feature of a device, in every version and
// on both triples. Its 'for' and 'if' come out as themselves, with their lines.

// RUN: clang --target=spir64 -cl-std=CL1.2 -O0 -g -fno-discard-value-names -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=OpCapability --implicit-check-not=%next
// RUN: clang --target=spir -cl-std=CL1.2 -O2 -c -emit-llvm %s -o %t.32.bc
// RUN: llvm-spirv --spirv-env=vulkan1.1 %t.32.bc -o - | spirv-val --target-env vulkan1.1 -
// RUN: llvm-spirv --spirv-env=vulkan1.2 %t.bc -o - | spirv-val --target-env vulkan1.2 -
// RUN: llvm-spirv --spirv-env=vulkan1.4 --spirv-ext=+all %t.bc -o - | spirv-val --target-env vulkan1.4 -
// RUN: %run-kernel %s --routes=vulkan

// global: 4
// in:  f32 1 -2 3 4
// out: f32 1 1 4 8

// CHECK: OpCapability Shader
// CHECK: OpCapability SignedZeroInfNanPreserve
// CHECK: OpCapability RoundingModeRTE
// CHECK: OpMemoryModel Logical GLSL450
// CHECK: OpEntryPoint GLCompute %test "test"
// CHECK: OpName %out "out"
// CHECK: NoContraction
// CHECK: OpLoopMerge
// CHECK: OpLine {{.*}} [[#@LINE+8]]
// CHECK: OpFOrdGreaterThan
// CHECK-NEXT: OpSelectionMerge

kernel void test(global float *out, global const float *in) {
  size_t own = get_global_id(0) % get_global_size(0);
  float sum = 0;
  for (size_t i = 0; i <= own; ++i)
    if (in[i] > 0)
      sum += in[i];
  out[own] = sum;
}
