// --spirv-kernel keeps the named kernels and what they reach, in every
// direction, with debug information that still validates.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -g -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-kernel=first,second %t.bc -o %t.two.spv 2>&1 | count 0
// DEFINE: %{check} = spirv-val %t.two.spv && spirv-dis %t.two.spv | FileCheck %s \
// DEFINE:   --implicit-check-not=OpEntryPoint --implicit-check-not=Float64 --implicit-check-not='OpName %unused'
// RUN: %{check}
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: llvm-spirv --spirv-kernel=first --spirv-kernel=second %t.spv -o %t.two.spv && %{check}
// RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 %t.bc -o - \
// RUN:   | llvm-spirv --spirv-kernel=first,second -o %t.two.spv && %{check}
// CHECK: OpEntryPoint Kernel {{.*}} "first"
// CHECK: OpEntryPoint Kernel {{.*}} "second"

// RUN: llvm-spirv -r --spirv-kernel=first %t.spv -S | FileCheck %s --check-prefix=IR \
// RUN:   --implicit-check-not=@unused --implicit-check-not=@second
// IR: @table =
// IR: define spir_kernel void @first(
// IR: DILocalVariable(name: "index"

// RUN: llvm-spirv --spirv-kernel=unused %t.bc -o %t.one.spv 2>&1 | FileCheck %s --check-prefix=IMPORT
// RUN: llvm-spirv --spirv-kernel=unused %t.spv -o %t.one.bc 2>&1 | FileCheck %s --check-prefix=IMPORT
// IMPORT: warning: the chosen kernels reach 'elsewhere', which the module does not define; it is used in {{.*}}unused, at {{.*}}choose-kernels.cl:

// RUN: not llvm-spirv --spirv-kernel=secnod %t.bc -o %t.one.spv 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not llvm-spirv -r --spirv-kernel=secnod %t.spv -S 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not llvm-spirv --spirv-kernel=table %t.bc -o %t.one.spv 2>&1 | FileCheck %s --check-prefix=OTHER
// TYPO: the module has no kernel 'secnod'; did you mean 'second'?
// OTHER: the module has no kernel 'table'; it has 'first', 'second', 'unused'

global int table[2] = {1, 2};
global double unused_scale = 0.5;
double elsewhere(double);

int lookUp(int index) { return table[index]; }
kernel void first(global int *p) { *p = lookUp(*p); }
kernel void second(global int *p) { first(p + 1); }
kernel void unused(global double *p) { *p = elsewhere(unused_scale); }
