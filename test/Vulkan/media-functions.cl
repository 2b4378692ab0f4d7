// AMD's functions that shift across two words.

// RUN: %run-kernel %s --routes=vulkan

// in:  i32 0x11223344 0x55667788 4 5
// out: i32 0x45566778 0x44556677

uint __attribute__((overloadable)) amd_bitalign(uint, uint, uint);
uint __attribute__((overloadable)) amd_bytealign(uint, uint, uint);

kernel void test(global uint *out, global const uint *in) {
  out[0] = amd_bitalign(in[0], in[1], in[2]);
  out[1] = amd_bytealign(in[0], in[1], in[3]);
}
