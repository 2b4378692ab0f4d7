// OpenCL C has the offset first, and OpBuildNDRange last. What is not given is
// zero.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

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
