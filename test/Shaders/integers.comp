// Bit fields may be empty or whole. A division by zero and a shift by too much
// give some number, and do not spoil the rest.

// RUN: %run-kernel %s
// RUN: glslang --quiet --target-env vulkan1.3 %s -o %t.spv
// RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

#version 460
#extension GL_EXT_integer_dot_product : require
layout(binding = 0) buffer Out { uint y[]; };
layout(binding = 1) buffer In { uint x; int zero, width; };

// in: i32 0x87654321 0 32
// out: i32 0 0x87654321 0x32 0xfffffff8 0 0x87654321 0x87654321 0x876543f1 0 0
// + 0x87654320 -78 0x7fffffff
// CHECK: [[D:%.+]] = select i1 %{{.+}}, i32 1, i32
// CHECK-NEXT: udiv i32 %{{.+}}, [[D]]
// CHECK: [[S:%.+]] = and i32 %{{.+}}, 31
// CHECK-NEXT: shl i32 %{{.+}}, [[S]]
void main() {
  y[0] = bitfieldExtract(x, width, zero);
  y[1] = bitfieldExtract(x, zero, width);
  y[2] = bitfieldExtract(x, 4, 8);
  y[3] = bitfieldExtract(int(x), width - 4, 4);
  y[4] = bitfieldExtract(int(x), 0, zero);
  y[5] = bitfieldInsert(x, 1, width, zero);
  y[6] = bitfieldInsert(1u, x, zero, width);
  y[7] = bitfieldInsert(x, 0xff, 4, 4);
  y[8] = x / uint(zero) & uint(zero);
  y[9] = x << width & uint(zero);
  uint low;
  umulExtended(x, ~0u, y[10], low);
  y[11] = dotPacked4x8EXT(int(x), 0x01000001 + zero) + 10;
  y[12] = dotPacked4x8AccSatEXT(int(x), 1, 0x7ffffff0);
}
