// One error names all that is missing, with the functions and lines that need
// it, in both directions.

// RUN: clang --target=spir64 -g -O1 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// DEFINE: %{flags} = --spirv-capabilities=-Float64,-Int64Atomics -o %t.out
// RUN: not llvm-spirv %{flags} %t.bc 2>&1 | FileCheck %s --implicit-check-not=innocent
// RUN: not llvm-spirv %{flags} %t.spv 2>&1 | FileCheck %s --implicit-check-not=innocent
// RUN: sh -c 'llvm-spirv %{flags} %t.bc; test $? = 19'
// CHECK: error: {{.*}}Float64{{.*}}Int64Atomics; allow them with --spirv-capabilities=+Float64,+Int64Atomics
// CHECK: Float64: in d0, at {{.*}}capabilities.cl:[[#@LINE+17]]
// CHECK: Float64: in d7, at
// CHECK-NEXT: Float64: in 2 more; --spirv-explain lists them
// CHECK-NEXT: Int64Atomics: in count, at {{.*}}capabilities.cl:[[#@LINE+15]]

// Later items override earlier ones.
// RUN: llvm-spirv --spirv-capabilities=-all,+all %t.bc -o %t.out
// RUN: llvm-spirv --spirv-capabilities=-Float64 --spirv-capabilities=+Float64 %t.bc -o %t.out
// RUN: not llvm-spirv --spirv-env=opencl2.0 %t.bc -o %t.out
// RUN: llvm-spirv --spirv-env=opencl2.0 --spirv-capabilities=+Int64Atomics %t.bc -o %t.out

// RUN: not llvm-spirv --spirv-capabilities=-Flaot64 %t.bc 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not llvm-spirv --spirv-capabilities=Float64 %t.bc 2>&1 | FileCheck %s --check-prefix=SIGN
// TYPO: unknown capability 'Flaot64' in --spirv-capabilities; did you mean 'Float64'?
// SIGN: 'Float64' in --spirv-capabilities does not start with + or -

#define WIDE(name) void name(global float *p) { *p *= 0.1; }
WIDE(d0) WIDE(d1) WIDE(d2) WIDE(d3) WIDE(d4) WIDE(d5) WIDE(d6) WIDE(d7) WIDE(d8) WIDE(d9)
void count(global long *p) { atom_inc(p); }
kernel void innocent(global float *p) { *p *= 0.1f; }
