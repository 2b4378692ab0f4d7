// Only the mangled name tells the signed builtins from the unsigned.

// RUN: %run-kernel %s
// in:  i32 -7 5
// out: i32 5 -7 -3 7 -12 -2 0 -1 2147483647 -1 4 -34 27 -193 2930 -458747 5
// in:  i32 0x7fffff00 0x300
// out: i32 2147483392 2147483392 100 2147483392 2147482624 2147483647 0
// +        1073742080 1073742080 383 383 2147483647 589826 2147483392 2223
// +        -16776448 6

kernel void test(global int *out, global const int *in) {
  int a = in[0], b = in[1];
  uint u = a, v = b;
  *out++ = max(a, b);
  *out++ = max(u, v);
  *out++ = clamp(a, -3, 100);
  *out++ = abs(a);
  *out++ = abs_diff(u, v);
  *out++ = add_sat(a, b);
  *out++ = sub_sat(v, u);
  *out++ = hadd(a, b);
  *out++ = rhadd(u, v);
  *out++ = mul_hi(a, b);
  *out++ = mul_hi(u, v);
  *out++ = mad_sat(a, b, 1);
  *out++ = mad24(b, b, 2);
  *out++ = rotate(a, b);
  *out++ = clz(b) * 100 + popcount(a);
  *out++ = upsample((short)a, (ushort)b);
  *out++ = min((int2)(a, b), 6).y;
}
