// Inference sees through exports, comparisons and lambdas, in SPIR-V too.

// RUN: clang --target=spir64 -cl-std=clc++2021 -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=opencl1.2 %t.bc -o %t.spv
// RUN: spirv-val --target-env opencl1.2 %t.spv
// RUN: llvm-spirv --spirv-max-version=1.0 %t.bc -o - \
// RUN:   | llvm-spirv -to-binary --spirv-env=opencl1.2 -o %t.spv
// RUN: spirv-val --target-env opencl1.2 %t.spv
// RUN: llvm-spirv -r %t.spv -o %t.back.bc

int *after(int *p) { return p + 1; }

kernel void test(global int *out, local int *scratch, int n) {
  *after(scratch) = 1;
  *after(out) = *scratch;
  int *first = scratch;
  for (int *p = first; p < first + n; ++p)
    *p = 0;
  int x = 1;
  int *p = &x;
  auto add = [&](int i) { *p += i; };
  add(2);
  out[0] = x;
}
