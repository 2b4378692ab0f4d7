// OpenCL C has the offset first, and OpBuildNDRange last. What is not given is
// zero.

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

void use(ndrange_t);

void f(size_t offset, size_t all, size_t group) {
  // SPV: OpBuildNDRange %{{[^ ]+}} %all %ulong_0 %ulong_0
  // CL: @_Z10ndrange_1Dm{{.*}}, i64 %all
  // SPVIR: __spirv_BuildNDRange_1D{{.*}}, i64 %all, i64 0, i64 0)
  use(ndrange_1D(all));
  // SPV: OpBuildNDRange %{{[^ ]+}} %all %group %offset
  // CL: @_Z10ndrange_1Dmmm({{.*}}, i64 %offset, i64 %all, i64 %group)
  // SPVIR: __spirv_BuildNDRange_1D{{.*}}, i64 %all, i64 %group, i64 %offset)
  use(ndrange_1D(offset, all, group));
  // SPV: %[[SIZES:.+]] = OpLoad %_arr_ulong_uint_2
  // SPV: OpBuildNDRange %{{[^ ]+}} %[[SIZES]]
  // CL: @_Z10ndrange_2DPKm
  // SPVIR: __spirv_BuildNDRange_2D
  size_t sizes[2] = {all, group};
  use(ndrange_2D(sizes));
}
