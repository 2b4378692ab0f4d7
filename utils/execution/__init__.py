"""Runs `kernel void test(global T *out, global const U *in)` on a device or here."""
