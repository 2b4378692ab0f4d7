// Parameters come by set and binding, then push constants, then sizes. Views of
// one binding share a parameter, and only what is used has one.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s
// RUN: llvm-spirv -r %t.spv -o - | llvm-spirv -o - | spirv-val -

#version 460
layout(constant_id = 0) const bool Never = false;
layout(set = 1, binding = 0) restrict buffer Each { uint each[]; } many[2];
layout(set = 0, binding = 7) readonly buffer Words { uint words[]; };
layout(set = 0, binding = 7) buffer Floats { float head, floats[]; };
layout(set = 0, binding = 5) buffer Unused { uint unused; };
layout(set = 0, binding = 4) restrict readonly buffer Alone { uint alone; };
layout(set = 0, binding = 3) coherent buffer Shared { uint seen; };
layout(set = 0, binding = 2) uniform Rare { uint rare; };
layout(push_constant) uniform Pushed { uint skipped, which; };

uint maybe() { return Never ? rare + 1 / rare : 0; }

// CHECK: define spir_kernel void @main(
// CHECK-SAME: ptr addrspace(1) readonly %Rare, ptr addrspace(1) %Shared,
// CHECK-SAME: ptr addrspace(1) noalias readonly %Alone, ptr addrspace(1) %Words,
// CHECK-SAME: ptr addrspace(1) %many, ptr addrspace(1) %many1,
// CHECK-SAME: ptr addrspace(1) noalias readonly %Pushed, i64 %many.size, i64 %many.size2)
// CHECK: load volatile i32, ptr addrspace(1) %{{.+}}
// CHECK: select i1 %{{.+}}, i64 %many.size2, i64 %many.size
// CHECK: !{!"uniform_buffer", i32 0, i32 2, [[WORD:![0-9]+]]}
// CHECK: [[WORD]] = !{!"size", i64 4}
// CHECK: !{!"storage_buffer", i32 0, i32 3, [[WORD]], [[COHERENT:![0-9]+]]}
// CHECK: [[COHERENT]] = !{!"coherent", !"Device"}
// CHECK: !{!"storage_buffer", i32 0, i32 7, [[WORD]]}
// CHECK: !{!"push_constants", [[TWO:![0-9]+]]}
// CHECK: [[TWO]] = !{!"size", i64 8}
// CHECK: !{!"buffer_size", i32 1, i32 0}
void main() {
  uint i = words[0] + seen;
  floats[i] = alone + maybe() + many[which].each.length();
}
