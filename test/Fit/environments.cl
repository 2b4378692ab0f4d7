// Each named environment gets a module that the validator takes for it, from
// code that by default needs a later version and generic pointers.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O1 -g -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o - | not spirv-val --target-env opencl2.2 -
// DEFINE: %{fit} = llvm-spirv %t.bc -o %t.spv --spirv-env
// RUN: %{fit}=opencl1.2 && spirv-val --target-env opencl1.2 %t.spv
// RUN: llvm-spirv -r --spirv-env=opencl1.2 %t.spv -S | FileCheck %s --check-prefix=IR
// RUN: %{fit}=opencl2.0 && spirv-val --target-env opencl2.0 %t.spv
// RUN: %{fit}=opencl2.1 && spirv-val --target-env opencl2.1 %t.spv
// RUN: %{fit}=opencl2.2 && spirv-val --target-env opencl2.2 %t.spv
// RUN: %{fit}=level-zero && spirv-val --target-env spv1.2 %t.spv
// IR: define spir_kernel void @k(
// IR: DILocalVariable(name: "sum"

// OpenCL 3.0 leaves generic pointers to the device, so they are avoided.
// RUN: %{fit}=opencl3.0 && spirv-val --target-env opencl1.2 %t.spv

// The other flags adjust an environment, before it or after.
// RUN: llvm-spirv --spirv-max-version=1.4 --spirv-env=opencl1.2 %t.bc -S | FileCheck %s --check-prefix=LATER
// RUN: llvm-spirv --spirv-env=opencl1.2 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration %t.bc -S \
// RUN:   | FileCheck %s --check-prefix=EXTENDED
// LATER: Version: 1.4
// EXTENDED: Version: 1.0
// EXTENDED: NoSignedWrap

// RUN: clang --target=spir -c -emit-llvm %s -o %t.32.bc
// RUN: not llvm-spirv --spirv-env=level-zero %t.32.bc -o %t.spv 2>&1 | FileCheck %s --check-prefix=NARROW
// NARROW: error: the addressing model needs 32-bit pointers, which level-zero lacks

#if __OPENCL_C_VERSION__ >= 200
static __attribute__((noinline)) void add(int *to, int x) { *to += x; }
#else
#define add(to, x) (*(to) += (x))
#endif

kernel void k(global int *out, read_only image2d_t image) {
  const sampler_t nearest = CLK_FILTER_NEAREST;
  int sum = out[1];
  add(&sum, read_imagei(image, nearest, (int2)0).x);
  add(out, sum);
}
