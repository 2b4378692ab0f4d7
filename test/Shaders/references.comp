// A buffer reference is a global pointer, with the alignment that its access
// states.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s
// RUN: llvm-spirv -r %t.spv -o - | llvm-spirv -o - | spirv-val -

#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 16) buffer Node { uvec4 data; Node next; };
layout(push_constant) uniform Pushed { uvec2 address; };

// CHECK: [[BITS:%.+]] = bitcast <2 x i32> %{{.+}} to i64
// CHECK: inttoptr i64 [[BITS]] to ptr addrspace(1)
// CHECK: [[NEXT:%.+]] = load ptr addrspace(1), ptr addrspace(1) %{{.+}}, align 8
// CHECK: store <4 x i32> {{.+}}, ptr addrspace(1) [[NEXT]], align 16
void main() { Node(address).next.data = uvec4(1); }
