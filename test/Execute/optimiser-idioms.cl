// Plain C that the optimiser turns into intrinsics and odd integer widths.

// RUN: %run-kernel %s
// in:  i64 1000 0x0123456789abcdef
// out: 13d6a2dc abcdef0123456789 efcdab89 123456789abd1d7 1
// +    ffffffffffffffff efef 611722833944a5
// in:  i64 3 -2
// out: 5 fffffffffffffff7 feffffff ffffffffffffffff 1 ffffffffffffffff fe00
// +    600

kernel void test(global ulong *out, global const ulong *in) {
  ulong n = in[0], x = in[1];
  uint w = x;

  // The closed form of this loop needs more than 64 bits.
  ulong squares = 0;
  for (ulong i = 0; i < n; ++i)
    squares += i * i;
  out[0] = squares;

  out[1] = x << (n & 63) | x >> (-n & 63);
  out[2] = w << 24 | (w & 0xff00) << 8 | (w >> 8 & 0xff00) | w >> 24;
  out[3] = x + n < x ? ULONG_MAX : x + n;
  out[4] = n != 0 && x * n / n != x;
  out[5] = (n > x) - (n < x);

  uchar bytes[16] = {0};
  for (uint i = 0; i < n % 16; ++i)
    bytes[i] = w;
  out[6] = bytes[2] << 8 | bytes[7];

  switch (n & 3) {
  case 0:
    out[7] = x / 3;
    break;
  case 1:
    out[7] = x ^ n;
    break;
  case 2:
    out[7] = x * x;
    break;
  case 3:
    out[7] = n << 9;
  }
}
