// A processor's va_arg finds its arguments.

// RUN: %run-kernel %s
// RUN: %run-kernel %s --clang-flags=--target=aarch64-linux-gnu

#include <stdarg.h>

struct Pair {
  long A;
  int B;
};

struct Triple {
  float X, Y, Z;
};

static long sum(int Count, va_list List) {
  long Total = 0;
  while (Count--)
    Total = 10 * Total + va_arg(List, int) + (long)va_arg(List, double);
  return Total;
}

__attribute__((noinline)) static long twice(int Count, ...) {
  va_list List, Copy;
  va_start(List, Count);
  struct Pair P = va_arg(List, struct Pair);
  P.B += va_arg(List, struct Triple).Z;
  va_copy(Copy, List);
  long Total = sum(Count, List) + sum(Count, Copy) + P.A * P.B;
  va_end(Copy);
  va_end(List);
  return Total;
}

// in: i32 2 3
// out: i64 1096
void test(long *Out, const int *In) {
  *Out = twice(In[0], (struct Pair){100, 7}, (struct Triple){1, 2, 3}, In[1],
               1.0, In[1], 5.0);
}
