// The queries take a block as enqueue_kernel does, here a global one.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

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
