// Signedness is in the instruction, not the type: division, shifts, comparison
// and widening must each keep it, at every width.

// RUN: %run-kernel %s
// in:  i64 -100 7
// out: i64 -45 67 -45 25707 -45 1687308547 -45 7246935171814466667 1 0
// in:  i64 0x7fffffff80ff8081 -3
// out: i64 7 419 2713 106915 177561589 2738774435 -768614336227003055
// +        -6917529034565983837 2 9223371968151027840

#define MIX(T, a, b) ((T)(a) / (T)(b) + (T)(a) % (T)(b) * 3 + ((T)(a) >> 2))

kernel void test(global long *out, global const long *in) {
  long a = in[0], b = in[1];
  out[0] = MIX(char, a, b);
  out[1] = MIX(uchar, a, b);
  out[2] = MIX(short, a, b);
  out[3] = MIX(ushort, a, b);
  out[4] = MIX(int, a, b);
  out[5] = MIX(uint, a, b);
  out[6] = MIX(long, a, b);
  out[7] = MIX(ulong, a, b);
  out[8] = (a < b) | ((ulong)a < (ulong)b) << 1 | (a && !b) << 2;
  out[9] = (~a ^ b) & (a | 0xff) << (b & 7);
}
