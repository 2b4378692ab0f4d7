// A pointer that chooses among arguments needs no address.

// RUN: %run-kernel %s --routes=vulkan --clang-flags=-cl-std=CL2.0
// RUN: clang --target=spir -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv

// in:  i32 3 10 20 30
// out: i32 11 12 13

kernel void test(global int *out, global int *in) {
  global int *from = in + 1, *to = out;
  for (int turn = 0; turn < in[0]; ++turn) {
    int first = from[0];
    for (int i = 0; i < 3; ++i)
      to[i] = first + (turn == 0 || i) * (turn ? i : 1);
    global int *spare = from;
    from = to;
    to = spare;
  }
}
