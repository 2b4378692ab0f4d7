// A sub-group operation before a break meets only the invocations of its own
// round. It must stay in the loop, through calls and through the optimiser.

// RUN: %run-kernel %s --routes=vulkan
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r %t.spv -o - | opt -O2 -o %t.bc
// RUN: llvm-dis %t.bc -o - | FileCheck %s
// RUN: opt -passes='print<loops>' -disable-output %t.bc 2>&1 | FileCheck %s --check-prefix=LOOP

#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Out { uint y[]; };
layout(binding = 1) buffer In { uint x[]; };

uint peers() { return subgroupAdd(1u); }

// global: 4
// in: i32 7 8 7 7
// out: i32 3 1 3 3
// CHECK: @_Z25sub_group_broadcast_first
// CHECK: @_Z32sub_group_non_uniform_reduce_add
// CHECK: load volatile i32, ptr %never
// LOOP: Loop at depth 1 containing: %{{.+}}<header>{{.*}},%{{.+}}<exiting>
void main() {
  uint v = x[gl_LocalInvocationIndex];
  for (;;) {
    if (subgroupBroadcastFirst(v) == v) {
      y[gl_LocalInvocationIndex] = peers();
      break;
    }
  }
}
