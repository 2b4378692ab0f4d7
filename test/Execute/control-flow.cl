// Nested loops with early exits, a switch that falls through, a jump into a
// loop, and phis that exchange their values.

// RUN: %run-kernel %s
// in:  i32 27 0
// out: i32 9 111 43 1027
// in:  i32 10 1
// out: i32 4 6 34 1000
// in:  i32 1 7
// out: i32 0 0 43 -1

static int count_primes(int limit) {
  int count = 0;
  for (int n = 2; n <= limit; ++n) {
#pragma nounroll
    for (int d = 2; d * d <= n; ++d)
      if (n % d == 0)
        goto composite;
    ++count;
  composite:;
  }
  return count;
}

static int collatz_steps(int n) {
  int steps = 0;
  if (n % 2 == 0)
    goto halve;
  while (n != 1) {
    if (n % 2) {
      n = 3 * n + 1;
      ++steps;
    }
  halve:
    n /= 2;
    ++steps;
  }
  return steps;
}

kernel void test(global int *out, global const int *in) {
  out[0] = count_primes(in[0]);
  out[1] = collatz_steps(in[0]);

  int a = 3, b = 4;
  for (int i = 0; i < in[0]; ++i) {
    int old = a;
    a = b;
    b = old;
  }
  out[2] = a * 10 + b;

  out[3] = 0;
  switch (in[1]) {
  case 0:
    out[3] += in[0];
  case 1:
  case 100:
    out[3] += 1000;
    break;
  case -1:
    return;
  default:
    out[3] = -1;
  }
}
