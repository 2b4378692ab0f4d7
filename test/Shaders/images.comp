// Access comes from the variable. Offsets, gathers and a choice among images
// are spelled out, and nothing is accessed outside an image.

// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: glslang --quiet --target-env vulkan1.3 %s -o shader.spv
// RUN: llvm-spirv -r -S --spirv-target-env=SPV-IR shader.spv -o friendly.ll
// RUN: FileCheck %s < friendly.ll
// RUN: llvm-spirv -r shader.spv -o plain.bc
// RUN: %python -c "import array; array.array('f', [*range(16)]).tofile(open('a', 'wb'))"
// RUN: %python -c "import array; array.array('f', [*range(100, 116)]).tofile(open('b', 'wb'))"
// RUN: llvm-spirv --spirv-max-version=1.4 friendly.ll -o kernel.spv && spirv-val kernel.spv
// RUN: %python -c "import array; array.array('f', [1] + 11 * [0]).tofile(open('y', 'wb'))"
// RUN: cp a c && cp a d
// RUN: opencl-host kernel.spv main 1 1 y image:2x2:a sampler:linear image:2x2:b sampler:linear image:2x2:c image:2x2:d
// RUN: od -An -w48 -tf4 y | FileCheck %s --check-prefix=VALUES
// RUN: llvm-spirv --spirv-max-version=1.4 plain.bc -o kernel.spv && spirv-val kernel.spv
// RUN: %python -c "import array; array.array('f', [1] + 11 * [0]).tofile(open('y', 'wb'))"
// RUN: cp a c && cp a d
// RUN: opencl-host kernel.spv main 1 1 y image:2x2:a sampler:linear image:2x2:b sampler:linear image:2x2:c image:2x2:d
// RUN: od -An -w48 -tf4 y | FileCheck %s --check-prefix=VALUES

#version 460
layout(binding = 0) buffer Out { float y[]; };
layout(binding = 1) uniform sampler2D textures[2];
layout(binding = 2, rgba32f) uniform image2D both;
layout(binding = 3, rgba32f) uniform writeonly image2D target;

vec4 fetch(sampler2D image, int level) { return texelFetch(image, ivec2(1, 0), level); }

// CHECK: @main(ptr addrspace(1) %Out,
// CHECK-SAME: target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %textures,
// CHECK-SAME: target("spirv.Sampler") %textures.sampler,
// CHECK-SAME: target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 2) %both,
// CHECK-SAME: target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 1) %target)
// CHECK: @_Z18__spirv_ImageWrite
// CHECK: @_Z21__spirv_MemoryBarrierii(i32 4, i32 2056)
// CHECK: !{!"texel", !"float"}
// CHECK: !{!"format", !"Rgba32f"}
// VALUES: 104 6 12 9 13 5 1 50 0 2 12 0{{$}}
void main() {
  int one = int(y[0]);
  y[0] = fetch(textures[one], 0).x;
  y[1] = textureLod(textures[0], vec2(0.5), 0).x;
  y[2] = textureLodOffset(textures[0], vec2(0.25), 0, ivec2(1)).x;
  vec4 four = textureGather(textures[0], vec2(0.5), 1);
  y[3] = four.x, y[4] = four.y, y[5] = four.z, y[6] = four.w;
  imageStore(both, ivec2(one), vec4(50));
  y[7] = imageLoad(both, ivec2(1)).x;
  imageStore(target, ivec2(one << 28), vec4(1));
  y[8] = imageLoad(both, ivec2(-one << 28)).x;
  y[9] = imageSize(target).y;
  y[10] = textureProjLod(textures[0], vec3(3, 3, 4), 0).x;
}
