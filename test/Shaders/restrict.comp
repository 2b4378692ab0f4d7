// Other invocations write a restrict buffer across a barrier, which noalias
// would deny. The scope of an access is noted also for an image.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S --spirv-target-env=CL2.0 %t.spv -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-spirv --spirv-ext=+all %t.ll -o - | spirv-val -

#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float2 : require
layout(binding = 0) restrict nonprivate buffer Data { float x[]; };
layout(binding = 1, r32f) devicecoherent uniform image2D picture;

// CHECK: @main(ptr addrspace(1) %Data,
// CHECK: @_Z25atomic_fetch_max_explicit
// CHECK: !{!"coherent", !"Device"}
void main() {
  float last = 0;
  for (int i = 0; i != 2; ++i) {
    float next = imageLoad(picture, ivec2(i)).x;
    imageStore(picture, ivec2(i), vec4(last));
    last = next;
  }
  barrier();
  atomicMax(x[0], last);
}
