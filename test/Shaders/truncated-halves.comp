// A mode for rounding halves goes into the call that stores one.

// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S --spirv-target-env=SPV-IR %t.spv -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: llvm-spirv %t.ll -o - | spirv-val -

#version 460
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(capabilities = [4468], 4463, 16); // RoundingModeRTZ
layout(binding = 0) buffer Data { float wide; float16_t narrow; };

// CHECK: @_Z25__spirv_ocl_vstore_half_r{{.*}}, i32 1)
void main() { narrow = float16_t(wide); }
