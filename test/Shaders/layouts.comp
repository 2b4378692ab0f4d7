// Offsets and strides decide where data lies, and padding is left alone.

// RUN: %run-kernel %s

#version 460
struct Inner { vec3 v; float f[2]; };
layout(binding = 0, std430) buffer Out { vec3 three; Inner copy; };
layout(binding = 1, std140) uniform In { float first; Inner parts[2]; };

// in: f32 1 0 0 0  9 9 9 9  9 9 9 9  9 9 9 9  2 3 4 9  5 9 9 9  6 9 9 9
// out: f32 3 4 5 i32 0xa5a5a5a5 f32 2 3 4 5 6
void main() {
  copy = parts[int(first)];
  three = copy.v + first;
}
