// std::sort is recursive, and its neighbours in the standard library may throw.
// The stream is for the host alone.

// RUN: %run-kernel %s --as-on-host

#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>

// in: 1
// out: 0
// in: 9e3779b9
// out: 0
extern "C" void test(unsigned *Out, const unsigned *In) {
  std::array<unsigned, 500> Numbers;
  unsigned State = In[0];
  std::generate(Numbers.begin(), Numbers.end(),
                [&] { return (State = State * 1664525 + 1013904223) >> 20; });
  std::sort(Numbers.begin(), Numbers.end());
  for (unsigned I = 0; I != 60; ++I)
    Out[I] = Numbers.at(I * 8 + In[1]);
  std::sort(Out, Out + 60, [](unsigned A, unsigned B) {
    return std::make_pair(A % 7, A) > std::make_pair(B % 7, B);
  });
  Out[60] = std::accumulate(Numbers.begin(), Numbers.end(), 0U);
  Out[61] = std::is_sorted(Numbers.begin(), Numbers.end());
}

void report(unsigned Number) { std::cout << Number << '\n'; }
