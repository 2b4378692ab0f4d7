// Padding, packing, unions, and structs that are copied, passed and returned.

// RUN: %run-kernel %s
// in:  i8 5 0 i16 -6 i32 0 i64 700 i32 1 2 3 0 i8 9 i32 0x12345 i16 -2
// out: i64 670 240 -149130 2 321

typedef struct {
  char tag;
  short count;
  long total;
  int items[3];
} Padded;

typedef struct __attribute__((packed)) {
  char tag;
  int number;
  short rest;
} Packed;

typedef struct Node {
  struct Node *next;
  int value;
} Node;

__attribute__((noinline)) Padded advance(Padded p, int index) {
  p.total += p.tag * p.count;
  p.items[index] = 40;
  return p;
}

kernel void test(global long *out, global const Padded *in) {
  Padded before = *in, after = advance(before, before.items[0]);
  out[0] = after.total;
  out[1] = before.items[1] * 100 + after.items[1];

  global const Packed *packed = (global const Packed *)(in + 1);
  out[2] = packed->number * packed->rest;

  union {
    long whole;
    uchar bytes[8];
  } pun = {before.total};
  out[3] = pun.bytes[before.items[0]];

  Node nodes[3] = {{0}};
  for (int i = 0; i < 3; ++i)
    nodes[i] = (Node){i ? &nodes[i - 1] : 0, before.items[i]};
  out[4] = 0;
  for (Node *node = &nodes[before.items[1]]; node; node = node->next)
    out[4] = out[4] * 10 + node->value;
}
