"""Runs `kernel void test(global T *out, global const U *in)` on PoCL or in lli."""
