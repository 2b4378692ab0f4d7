// --spirv-explain lists what a device may lack, from IR and from SPIR-V.

// RUN: clang --target=spir64 -g -O0 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-explain %t.bc | FileCheck %s --implicit-check-not=innocent --implicit-check-not=Addresses
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: llvm-spirv --spirv-explain %t.spv | FileCheck %s --implicit-check-not=innocent
// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 --spirv-explain %t.bc \
// RUN:   | FileCheck %s --check-prefix=LINES

// CHECK:      version SPIR-V 1.4, for NoSignedWrap
// CHECK-NEXT:   kernel counts
// CHECK-NEXT:   function next, at {{.*}}explain.cl:[[#@LINE+21]]{{$}}
// CHECK:      capability Float64, for double
// CHECK-NEXT:   kernel scales
// CHECK-NEXT:   function tenth, at {{.*}}explain.cl:[[#@LINE+15]], [[#@LINE+16]]
// CHECK:      feature extended debug information, for OpenCL.DebugInfo.100
// CHECK:      import elsewhere
// CHECK-NEXT:   kernel counts
// CHECK-NEXT:   function next, at {{.*}}explain.cl:[[#@LINE+14]]
// LINES: function tenth, at {{.*}}explain.cl:[[#@LINE+10]]
// LINES: extension SPV_KHR_non_semantic_info

// What is not allowed is marked, and is no error.
// RUN: llvm-spirv --spirv-explain --spirv-capabilities=-Float64 %t.bc | FileCheck %s --check-prefix=LACKS
// RUN: llvm-spirv --spirv-explain --spirv-capabilities=-Float64 %t.spv | FileCheck %s --check-prefix=LACKS
// LACKS: capability Float64 (not allowed), for double

int elsewhere(void);
static float tenth(float x) {
  return (float)(x * 0.1 +
                 x * x);
}
static int next(int x) { return x + elsewhere(); }

kernel void scales(global float *p) { *p = tenth(*p); }
kernel void counts(global int *p) { *p = next(*p); }
kernel void innocent(global int *p) { *p = 0; }
