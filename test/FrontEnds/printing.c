// C's formats become OpenCL's, and what the optimiser makes of printf goes
// back.

// RUN: clang -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-retarget --spirv-kernel=test %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: opencl-host %t.spv test 1 1 hex:0700000000000000 hex:01 | FileCheck %s
// RUN: clang -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-retarget --spirv-kernel=test %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: opencl-host %t.spv test 1 1 hex:0700000000000000 hex:01 | FileCheck %s
// RUN: llvm-spirv --spirv-retarget --spirv-kernel=test --spirv-env=vulkan1.3 \
// RUN:   %t.bc -o - | spirv-val --target-env vulkan1.3 -

#include <stdio.h>

static const char *const Names[] = {"zero", "one", "two"};
__attribute__((noinline)) static void say(const char *Text) { puts(Text); }

// CHECK: 7 7 0x07 3.5 100% odd
// CHECK-NEXT: plain
// CHECK-NEXT: !to the same stream
// CHECK-NEXT: one
// CHECK-NEXT: last
void test(long long N, _Bool Loud) {
  printf("%lld %zu %#04x %.1f 100%% %s\n", N, (size_t)N, (int)N, N / 2.0,
         N % 2 ? "odd" : "even");
  printf("plain\n");
  if (Loud)
    printf("!");
  fprintf(stderr, "to the same stream\n");
  say(Names[N % 3]);
  say("last");
}
