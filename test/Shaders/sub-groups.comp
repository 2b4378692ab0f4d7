// Vectors go lane by lane, Booleans as integers, and quads as shuffles.

// RUN: %run-kernel %s --routes=vulkan
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s
// RUN: llvm-spirv -r %t.spv -o - | llvm-spirv -o - | spirv-val -

#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { uint y[][6]; };
layout(binding = 1) buffer In { uint x[]; };

// global: 4
// in: i32 1 2 3 4
// out: i32 1 2 3 4 1 1  3 6 3 3 0 1  6 12 3 2 1 1  10 20 3 1 0 1
// CHECK-COUNT-2: call spir_func i32 @_Z40sub_group_non_uniform_scan_inclusive_addi(
// CHECK: call spir_func i32 @_Z22get_max_sub_group_sizev()
// CHECK: attributes #{{.+}} = { convergent nounwind }
void main() {
  uint i = gl_SubgroupInvocationID, v = x[i];
  uvec2 sums = subgroupInclusiveAdd(uvec2(v, 2 * v));
  y[i] = uint[](sums.x, sums.y, subgroupQuadBroadcast(v, 2), subgroupQuadSwapDiagonal(v),
                uint(subgroupShuffleXor(v % 2 == 0, 1)),
                uint(subgroupAllEqual(uvec2(gl_SubgroupSize, 1))));
}
