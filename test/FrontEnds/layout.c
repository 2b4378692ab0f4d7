// A struct has the bytes that the host gives it, on each processor.

// RUN: %run-kernel %s --as-on-host
// RUN: %run-kernel %s --clang-flags=--target=aarch64-linux-gnu

struct Mixed {
  char Tag;
  __int128 Wide;
  struct __attribute__((packed)) {
    char A;
    long B;
  } Packed;
  unsigned Low : 3, High : 17;
  _Bool Flag;
};

static struct Mixed next(struct Mixed M) {
  ++M.Tag, M.Wide <<= 65, M.Packed.B -= 2, M.High += M.Low, M.Flag ^= 1;
  return M;
}

// in: 1 0 7 0 500 0 0 0
// out: 2 e 3 5 1 1 30
void test(long *Out, const struct Mixed *In) {
  struct Mixed Old = *In;
  Old.Low = 5;
  struct Mixed New = next(Old);
  long Values[] = {New.Tag,  New.Wide >> 64, New.Packed.B, New.High,
                   New.Flag, Old.Tag,        sizeof(New)};
  for (int I = 0; I != 7; ++I)
    Out[I] = Values[I];
}
