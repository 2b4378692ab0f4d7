// Scopes and semantics become those of kernels, and an access that makes memory
// visible is volatile.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR -S %t.spv -o - | FileCheck %s
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | llvm-spirv -o - | spirv-val -

#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) workgroupcoherent buffer Data { uint flag, value; };

// CHECK: load volatile i32
// CHECK: @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 520)
// CHECK: @_Z19__spirv_AtomicStorePU3AS1iiii(ptr addrspace(1) %Data, i32 1, i32 516,
// CHECK: !{!"coherent", !"Workgroup"}
void main() {
  uint seen = value;
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer,
                 gl_SemanticsAcquireRelease | gl_SemanticsMakeVisible);
  atomicStore(flag, seen, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer,
              gl_SemanticsRelease | gl_SemanticsMakeAvailable);
}
