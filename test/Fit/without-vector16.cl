// Without Vector16, long vectors are split, in calls to builtins too.

// RUN: %run-kernel %s --flags=--spirv-capabilities=-Vector16
// RUN: clang --target=spir64 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-capabilities=-Vector16 %t.bc -S | not grep Vector16
// in:  i32 1 2 3 4 5 6 7 -8 9 10 11 12 13 14 15 16
// out: i32 10 12 14 16 18 20 22 8  3 3 3 4 5 6 7 3  0 1 1 2 2 3 3 -4
// +    i32 16 15 14 13 12 11 10 9  1 0 -1 -1 4 2 1 0

kernel void test(global int *out, global const int *in) {
  int8 low = vload8(0, in), high = vload8(1, in);
  vstore8(low + high, 0, out);
  vstore8(max(low, 3), 1, out);
  float8 whole;
  modf(convert_float8(low) / 2, &whole);
  vstore8(convert_int8_sat(whole), 2, out);
  uint8 mask = convert_uint8(16 - low) & 15;
  mask.s7 = 8;
  vstore8(shuffle2(low, high, mask), 3, out);

  int16 both = (int16)(low, high);
  out[32] = any(both);
  out[33] = all(both);
  int8 greater = isgreater(convert_float8(high), convert_float8(low));
  out[34] = greater.s0;
  out[35] = greater.s7;
  int8 exponents;
  frexp(convert_float8(low), &exponents);
  vstore4((int4)(exponents.s7, exponents.s2, exponents.s0, 0), 9, out);
}
