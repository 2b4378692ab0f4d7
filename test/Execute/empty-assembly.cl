// Empty assembly needs no extension, and passes its tied operands through.

// RUN: %run-kernel %s
// in:  i64 6
// out: i64 6 7 6 8 9 6 10 11 3 12 1 5

kernel void test(global long *out, global const long *in) {
  long six = in[0];
  __asm__ volatile("" ::: "memory");
  __asm__ volatile(" \n\t" : : "r"(six));
  __asm__("" : "+r"(six));
  out[0] = six;

  // Two outputs, tied crosswise.
  long first, second;
  __asm__("" : "=r"(first), "=&r"(second) : "1"(six), "0"(six + 1));
  out[1] = first;
  out[2] = second;

  long in_memory = six + 2;
  __asm__ volatile("" : "+m"(in_memory));
  out[3] = in_memory;

  // Clang makes this output indirect, and its input a value.
  long either = six + 3;
  __asm__ volatile("" : "+r,m"(either) : : "memory");
  out[4] = either;

  global const long *pointer = in;
  __asm__("" : "+r"(pointer));
  out[5] = *pointer;

  long wide;
  __asm__("" : "=r"(wide) : "0"((int)six + 4));
  out[6] = (int)wide;

  long unset, kept = six + 5;
  __asm__ volatile("" : "=r"(unset), "=m"(in_memory), "+g"(kept));
  out[7] = kept;

  float4 lanes = (float4)(0, 1, 2, six / 2);
  __asm__("" : "+r"(lanes));
  out[8] = lanes.w;

  long through = six * 2;
  out[10] = 0;
  __asm__ goto("" : "+r"(through) : : : skipped);
  out[10] = 1;
skipped:
  out[9] = through;

  struct {
    long a, b, c;
  } record = {0, 0, six - 1};
  __asm__ volatile("" : "+m,r"(record));
  out[11] = record.c;
}
