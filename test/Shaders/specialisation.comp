// Specialisation constants size the work-group and arrays, or stay open as
// calls.

// RUN: %run-kernel %s --reverse-flags="--spec-const='0:i32:2 1:i32:3'"
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S --spirv-keep-spec-constants --spec-const="0:i32:2 1:i32:3" %t.spv -o - | FileCheck %s
// RUN: not llvm-spirv -r --spirv-keep-spec-constants %t.spv 2>&1 | FileCheck %s --check-prefix=OPEN

#version 460
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint Extra = 1;
layout(constant_id = 2) const uint Added = 100;
layout(binding = 0) buffer Out { uint y[]; };
layout(binding = 1) buffer In { uint x[]; };
shared uint cells[gl_WorkGroupSize.x + Extra];

// global: 2
// in: i32 1 2
// out: i32 107 106
// CHECK: @cells = {{.*}} [5 x i32]
// CHECK: !reqd_work_group_size [[SIZE:![0-9]+]]
// CHECK: call spir_func i32 @_Z20__spirv_SpecConstantii(i32 2, i32 100)
// CHECK: [[SIZE]] = !{i32 2, i32 1, i32 1}
// OPEN: error: {{.*}} set it with --spec-const
void main() {
  uint i = gl_LocalInvocationID.x;
  cells[i] = x[i];
  barrier();
  y[i] = cells[1 - i] + cells.length() + Added;
}
