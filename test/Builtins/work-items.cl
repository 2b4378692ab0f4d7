// Work-item functions load builtin variables.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR --spirv-builtin-format=global %t.spv -o %t.back.bc
// RUN: llvm-dis %t.back.bc -o - | FileCheck %s --check-prefix=GLOBAL
// RUN: llvm-spirv %t.back.bc -o - | spirv-val -

// GLOBAL: @__spirv_BuiltInGlobalInvocationId = external addrspace({{[0-9]}}) constant <3 x i64>
// GLOBAL: load {{.*}}@__spirv_BuiltInGlobalInvocationId

kernel void k(global volatile size_t *out) {
  // SPV: BuiltIn GlobalInvocationId
  // CL: call spir_func i64 @_Z13get_global_idj(i32 1)
  // SPVIR: call spir_func i64 @_Z33__spirv_BuiltInGlobalInvocationIdi(i32 1)
  *out = get_global_id(1);
  // SPV: BuiltIn WorkDim
  // CL: call spir_func i32 @_Z12get_work_dimv()
  // SPVIR: call spir_func i32 @_Z22__spirv_BuiltInWorkDimv()
  *out = get_work_dim();
  // SPV: BuiltIn EnqueuedWorkgroupSize
  // CL: @_Z23get_enqueued_local_sizej(i32 2)
  *out = get_enqueued_local_size(2);
  // SPV: BuiltIn GlobalLinearId
  // CL: @_Z20get_global_linear_idv()
  *out = get_global_linear_id();
  // SPV: BuiltIn LocalInvocationIndex
  // CL: @_Z19get_local_linear_idv()
  *out = get_local_linear_id();
  // SPV: BuiltIn SubgroupLocalInvocationId
  // CL: @_Z22get_sub_group_local_idv()
  *out = get_sub_group_local_id();
  // SPV: BuiltIn SubgroupMaxSize
  // CL: @_Z22get_max_sub_group_sizev()
  *out = get_max_sub_group_size();
}
