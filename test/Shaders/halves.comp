// A shader that only stores halves runs on a device that has none.

// RUN: %run-kernel %s
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r %t.spv -o - | llvm-spirv --spirv-env=opencl1.2 --spirv-capabilities=-Float16 -o - | spirv-val -

#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Out { f16vec3 sums; float16_t copy; float wide; };
layout(binding = 1) buffer In { f16vec4 x; };

// in: f16 1.5 -2 65504 0.25
// out: f16 1.75 -1.75 65504 -2 f32 65504
void main() {
  sums = f16vec3(vec4(x).xyz + float(x.w));
  copy = x.y;
  wide = float(x.z);
}
