// All blocks in shared memory start at one address.

// RUN: %run-kernel %s
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

#version 460
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(binding = 0) buffer Out { uint y[]; };
layout(binding = 1) buffer In { uint x; };
shared Words { uint words[3]; };
shared Halves { layout(offset = 8) uint16_t halves[4]; };

// in: i32 0x00070005
// out: i32 5 7
// CHECK: @shared = internal addrspace(3) global [2 x i64] undef
void main() {
  words[2] = x;
  barrier();
  y[0] = halves[0];
  y[1] = halves[1];
}
