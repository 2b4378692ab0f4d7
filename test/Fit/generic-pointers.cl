// Generic pointers whose space can be inferred need no capability, and keep
// their values.

// RUN: %run-kernel %s --clang-flags=-cl-std=CL2.0 --flags=--spirv-env=opencl1.2
// RUN: %run-kernel %s --clang-flags='-cl-std=CL2.0 -g' --flags=--spirv-capabilities=-GenericPointer
// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -g -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=opencl1.2 %t.bc -o %t.spv
// RUN: spirv-val --target-env opencl1.2 %t.spv

// The same from SPIR-V.
// RUN: llvm-spirv %t.bc -o - | llvm-spirv -to-binary --spirv-env=opencl1.2 -o %t.spv
// RUN: spirv-val --target-env opencl1.2 %t.spv

// in:  i32 3 4 5 6
// out: i32 8 7 18 5 1 0 1 2 9 1 2 11

// It is exported, but no module for such a device could call it.
void bump(int *p, int by) { *p += by; }

static int *later(int *p, int steps) { return p + steps; }

static int sum(const int *begin, const int *end) {
  int total = 0;
  for (const int *p = begin; p != end; ++p)
    total += *p;
  return total;
}

typedef struct {
  int *data;
  int size;
} Span;

static int last(const Span *span) { return span->data[span->size - 1]; }
static bool same(const int *a, const int *b) { return a == b; }
static int orNine(const int *p) { return p ? *p : 9; }

kernel void test(global int *out, global const int *in) {
  local int shared[2];
  int own[3] = {in[0], in[1], in[2]};
  shared[0] = in[0];
  bump(shared, in[1]);
  out[0] = 1;
  bump(out, shared[0]);
  bump(later(own, 1), 3);
  out[1] = own[1];
  out[2] = sum(in, in + 4);
  Span span = {own, 3};
  out[3] = last(&span);
  out[4] = same(own, own);
  out[5] = same(own, out);
  int *anywhere = shared + in[0] - 3;
  out[6] = to_local(anywhere) && !to_global(anywhere);
  out[7] = later(own, 2) - later(own, 0);
  out[8] = orNine(NULL);

  float whole;
  out[9] = fract(in[0] / 2.0f, &whole) == 0.5f && whole == 1;
  atomic_int counter;
  atomic_init(&counter, 1);
  atomic_fetch_add(&counter, 1);
  out[10] = atomic_load(&counter);
  int2 pair = vload2(1, (const int *)in);
  out[11] = pair.x + pair.y;
}
