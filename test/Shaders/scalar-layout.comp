// A vector has only the alignment of its components, and three lanes take no
// fourth.

// RUN: %run-kernel %s
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

#version 460
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0, scalar) buffer Out { float gap; vec4 four; vec3 threes[]; };
layout(binding = 1, scalar) readonly buffer In { uint8_t small; u16vec2 pair; vec3 given[2]; };

// in: i8 7 0 i16 1 2 0 f32 1 2 3 4 5 6
// out: i32 0xa5a5a5a5 f32 7 1 2 6 4 5 6 1 2 3
// CHECK: store <4 x float> %{{.+}}, ptr addrspace(1) %{{.+}}, align 4
// CHECK-NOT: store <3 x float>
void main() {
  four = vec4(uint(small), uvec2(pair), given[1].z);
  threes[0] = given[1];
  threes[1] = given[0];
}
