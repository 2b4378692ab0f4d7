// Recursion becomes loops: with results, through several functions, and with
// variables whose addresses are passed down. Past the depth it traps.

// RUN: %run-kernel %s --as-on-host
// RUN: %run-kernel %s --flags=--spirv-recursion-depth=14

struct Link {
  const struct Link *Up;
  int Value;
};

static int fibonacci(int N) {
  return N < 2 ? N : fibonacci(N - 1) + fibonacci(N - 2);
}

static void down(int N, const struct Link *Up, int *Sum);
__attribute__((noinline)) static float across(struct Link Here, int *Sum) {
  for (int I = 0; I != 2; ++I)
    down(Here.Value - 1 - I, &Here, Sum);
  return Here.Value * 0.5F;
}
__attribute__((noinline)) static void down(int N, const struct Link *Up,
                                           int *Sum) {
  if (N > 0) {
    float Half = across((struct Link){Up, N}, Sum);
    *Sum += 2 * Half + N;
  }
  for (; Up; Up = Up->Up)
    *Sum += Up->Value;
}

// in: i32 12 5
// out: i32 144
void test(int *Out, const int *In) {
  Out[0] = fibonacci(In[0]);
  int Sum = 0;
  down(In[1] + 8, 0, &Sum);
  Out[1] = Sum;
}
