// The queries take a block as enqueue_kernel does, here a global one.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O1 -fno-discard-value-names -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv %t.bc -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r --spirv-target-env=CL1.2 %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=CL
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -
// RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=CL
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=SPVIR
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -

void (^const block)(void) = ^{};

void f(global volatile uint *out, ndrange_t range) {
  // SPV: OpGetKernelWorkGroupSize %uint %[[KERNEL:[^ ]+]] %{{[^ ]+}} %uint_16 %uint_8
  // CL: @__get_kernel_work_group_size_impl(
  // SPVIR: __spirv_GetKernelWorkGroupSize
  *out = get_kernel_work_group_size(block);
  // SPV: OpGetKernelPreferredWorkGroupSizeMultiple %uint %[[KERNEL]] %{{[^ ]+}} %uint_16 %uint_8
  // CL: @__get_kernel_preferred_work_group_size_multiple_impl(
  *out = get_kernel_preferred_work_group_size_multiple(block);
  // SPV: OpGetKernelNDrangeSubGroupCount %uint %{{[^ ]+}} %[[KERNEL]] %{{[^ ]+}} %uint_16 %uint_8
  // CL: @__get_kernel_sub_group_count_for_ndrange_impl(
  *out = get_kernel_sub_group_count_for_ndrange(range, block);
  // SPV: OpGetKernelNDrangeMaxSubGroupSize %uint %{{[^ ]+}} %[[KERNEL]] %{{[^ ]+}} %uint_16 %uint_8
  // CL: @__get_kernel_max_sub_group_size_for_ndrange_impl(
  *out = get_kernel_max_sub_group_size_for_ndrange(range, block);
}
