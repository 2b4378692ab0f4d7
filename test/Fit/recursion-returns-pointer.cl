// A recursive function is not inlined to see where its result points.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -c -emit-llvm %s -o %t.bc
// RUN: not llvm-spirv --spirv-env=opencl1.2 %t.bc -o %t.spv 2>&1 | FileCheck %s

// CHECK: error: {{.*}}recursion
// CHECK: in find{{$}}

typedef struct {
  int value, left, right;
} Node;

Node *find(Node *all, int at, int value) {
  if (at < 0 || all[at].value == value)
    return at < 0 ? 0 : all + at;
  Node *found = find(all, all[at].left, value);
  return found ? found : find(all, all[at].right, value);
}

kernel void test(global Node *all, global int *out) {
  *out = find(all, 0, *out) != 0;
}
