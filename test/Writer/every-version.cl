// An ordinary kernel is valid under each ceiling, in both pointer widths.

// RUN: clang --target=spir -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.32.bc
// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -c -emit-llvm %s -o %t.64.bc

// DEFINE: %{v} =
// DEFINE: %{check} = \
// DEFINE:   llvm-spirv --spirv-max-version=%{v} %t.32.bc -o %t.32.spv && \
// DEFINE:   spirv-val --target-env spv%{v} %t.32.spv && \
// DEFINE:   llvm-spirv -r %t.32.spv -o - | llvm-dis | FileCheck %s -DSIZE=i32 && \
// DEFINE:   llvm-spirv --spirv-max-version=%{v} %t.64.bc -o %t.64.spv && \
// DEFINE:   spirv-val --target-env spv%{v} %t.64.spv && \
// DEFINE:   llvm-spirv -r %t.64.spv -o - | llvm-dis | FileCheck %s -DSIZE=i64

// REDEFINE: %{v} = 1.0
// RUN: %{check}
// REDEFINE: %{v} = 1.1
// RUN: %{check}
// REDEFINE: %{v} = 1.2
// RUN: %{check}
// REDEFINE: %{v} = 1.3
// RUN: %{check}
// REDEFINE: %{v} = 1.4
// RUN: %{check}
// REDEFINE: %{v} = 1.5
// RUN: %{check}
// REDEFINE: %{v} = 1.6
// RUN: %{check}

// CHECK: call spir_func [[SIZE]] @_Z13get_global_idj(i32 0)

constant float weights[4] = {1, 2, 3, 4};

kernel void k(global float *out, global const float *in, int n) {
  size_t i = get_global_id(0);
#pragma unroll 2
  for (int j = 0; j < n; ++j)
    out[i] += out == in ? -weights[j & 3] : sqrt(in[j]);
}
