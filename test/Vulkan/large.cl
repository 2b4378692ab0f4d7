// A long chain of calls is inlined from the top, and a function with many
// branches keeps its variables in place of phis.

// RUN: %run-kernel %s --routes=vulkan,device
// RUN: clang --target=spir64 -O2 -c -emit-llvm %s -o - \
// RUN:   | llvm-spirv --spirv-env=vulkan1.3 -S | FileCheck %s
// CHECK-COUNT-50: OpVariable %{{.+}} Function

#define STEP                                                                   \
  if (*in & 1)                                                                 \
    sum += *in, odd = !odd;                                                    \
  else                                                                         \
    sum ^= *in + odd;
#define TEN(X) X X X X X X X X X X
#define LINK(Name, Next)                                                       \
  __attribute__((noinline)) static int Name(global volatile int *in) {         \
    int own = *in;                                                             \
    return Next(in) + own;                                                     \
  }

__attribute__((noinline)) static int last(global volatile int *in) {
  int sum = 0;
  bool odd = false;
  TEN(TEN(STEP STEP))
  return sum + odd;
}
LINK(third, last)
LINK(second, third)
LINK(first, second)

// in: i32 3
// out: i32 609
// in: i32 2
// out: i32 6
kernel void test(global int *out, global int *in) { *out = first(in); }
