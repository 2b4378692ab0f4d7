// Constant tables and strings, and variables that keep their values from one
// launch to the next.

// RUN: %run-kernel --clang-flags=-cl-std=CL2.0 %s
// in:  i32 1
// out: i32 16 84 112 6 1 21
// in:  i32 2
// out: i32 25 90 105 0 2 23

typedef struct {
  uchar code;
  float2 point;
} Entry;

constant short squares[2][3] = {{0, 1, 4}, {9, 16, 25}};
constant Entry entries[] = {{7, (float2)(1, 2)}, {8, (float2)(3, 4)}, {9}};
constant char word[] = "spirv";
constant int mostly_zero[100] = {5, 6};

global int launches;
global int totals[2] = {10, 20};
global int *global second_total = &totals[1];

kernel void test(global int *out, global const int *in) {
  int i = in[0];
  out[0] = squares[1][i];
  out[1] = entries[i].code * 10 + entries[i].point.y;
  out[2] = word[i];
  out[3] = mostly_zero[i];
  out[4] = ++launches;
  *second_total += i;
  out[5] = totals[1];
}
