// CUDA's printf passes its arguments in a buffer.

// RUN: clang --cuda-device-only --cuda-gpu-arch=sm_70 -nocudainc -nocudalib \
// RUN:   -O2 -c -emit-llvm %s -o - | llvm-spirv --spirv-retarget -o %t.spv
// RUN: spirv-val %t.spv
// RUN: opencl-host %t.spv test 1 1 hex:07000000 | FileCheck %s

extern "C" __attribute__((device)) int printf(const char *, ...);

// CHECK: 7 is 3.5 twice
// CHECK-NEXT: odd
extern "C" __attribute__((global)) void test(int N) {
  printf("%d is %.1f %s\n", N, N / 2.0, "twice");
  if (N % 2)
    printf("odd\n");
  else
    printf("even\n");
}
