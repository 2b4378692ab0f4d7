// Plain C++. docs/front-ends.md makes a kernel of `roots`.

#include <algorithm>
#include <cmath>

/// Sorts the numbers, and replaces each by its rounded square root.
extern "C" void roots(float *Numbers, int Count) {
  std::sort(Numbers, Numbers + Count);
  std::transform(Numbers, Numbers + Count, Numbers,
                 [](float X) { return std::round(std::sqrt(X)); });
}
