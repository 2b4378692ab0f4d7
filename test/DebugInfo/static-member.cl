// DWARF 5 describes a static member as a variable, and earlier versions as a member.

// DEFINE: %{version} =
// DEFINE: %{through} = clang --target=spir64 -cl-std=clc++2021 -g -Xclang -dwarf-version=%{version} \
// DEFINE:   -O0 -c -emit-llvm %s -o %t.bc && llvm-spirv %t.bc -o %t.spv && spirv-val %t.spv && \
// DEFINE:   llvm-spirv -r -S %t.spv -o %t.ll

// REDEFINE: %{version} = 5
// RUN: %{through}
// RUN: FileCheck %s -DTAG=variable < %t.ll
// REDEFINE: %{version} = 4
// RUN: %{through}
// RUN: FileCheck %s -DTAG=member < %t.ll

// CHECK-DAG: ![[MEMBER:[0-9]+]] = !DIDerivedType(tag: DW_TAG_[[TAG]], name: "count", {{.*}}DIFlagStaticMember
// CHECK-DAG: !DIGlobalVariable(name: "count", {{.*}}declaration: ![[MEMBER]]
// CHECK-DAG: = !{![[MEMBER]], !

struct Counter {
  static int count;
  int own;
};
int Counter::count = 3;

kernel void k(global Counter *c) { c->own = Counter::count; }
