// What only looks like a failure or a constructor's work, and what the C
// library leaves to each target.

// RUN: %run-kernel %s --as-on-host
// RUN: %run-kernel %s --as-on-host --clang-flags=-D_FORTIFY_SOURCE=2
// --routes=device

#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <strings.h>

static int Table[] = {1, 2, 3, 4};
static int seed() noexcept {
  try {
    return std::array<int, 1>{}.at(Table[std::getenv("SEED") != nullptr]);
  } catch (...) {
    return 0;
  }
}
int Unrelated = seed();

// in: i32 0 0x7FC00000
// out: 0
extern "C" void test(int *Out, const int *In) {
  float Numbers[2];
  std::memcpy(Numbers, In, sizeof Numbers);
  Out[0] = std::ilogb(Numbers[0]) == FP_ILOGB0;
  Out[1] = std::ilogb(Numbers[1]) == FP_ILOGBNAN;
  Out[2] = std::array<int, 1>{Table[*In]}.at(*In);
  char Text[16];
  std::strcpy(Text, &"Mixed"[*In]);
  std::strcat(Text, &"[Up"[*In]);
  Out[3] = strcasecmp(Text, "mIXED[uP") == 0;
  Out[4] = strncasecmp(Text, "MIXED{", 6) < 0;
}
