// Structs pass by value and come back: the callee changes only its copy.

// RUN: %run-kernel %s
// in:  i32 3 4
// out: i32 3 4 4 3

typedef struct {
  int a, b, padding[6];
} pair;

__attribute__((noinline)) pair swap(pair p) {
  int a = p.a;
  p.a = p.b;
  p.b = a;
  return p;
}

kernel void test(global int4 *out, global const int *in) {
  pair p = {in[0], in[1]};
  pair q = swap(p);
  *out = (int4)(p.a, p.b, q.a, q.b);
}
