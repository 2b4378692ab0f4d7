// A struct that points to its own kind can be built and walked.

// RUN: %run-kernel %s
// in:  i32 2 10 20 30
// out: i32 30

struct node {
  int value;
  struct node *next;
};

kernel void test(global int *out, global const int *in) {
  struct node c = {in[3], 0}, b = {in[2], &c}, a = {in[1], &b};
  struct node *at = &a;
  for (int i = 0; i < in[0]; ++i)
    at = at->next;
  *out = at->value;
}
