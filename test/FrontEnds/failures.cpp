// A failed assertion, an abort and an exception that nothing catches end the
// work-item.

// RUN: %run-kernel %s

#include <array>
#include <cassert>
#include <cstdlib>

// This is not Rust's crate of that name.
namespace core {
[[noreturn]] __attribute__((noinline)) void fatal(volatile int *Code) {
  *Code = 9;
  std::abort();
}
} // namespace core

// in: i32 5
// out: i32 9
// in: i32 0
// out: i32 1 2 3 4 5
// in: i32 1
// out: i32 1
// in: i32 2
// out: i32 1 2
// in: i32 3
// out: i32 1 2 3
// in: i32 4
// out: i32 1 2 3 4
void test(volatile int *Out, const int *In) {
  if (*In == 5)
    core::fatal(Out);
  Out[0] = 1;
  assert(*In != 1);
  Out[1] = 2;
  if (*In == 2)
    std::abort();
  Out[2] = 3;
  Out[3] = std::array<int, 1>{4}.at(*In == 3);
  if (*In == 4)
    throw *In;
  Out[4] = 5;
}
