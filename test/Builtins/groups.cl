// The name gives the scope and the operation, and the type the instruction.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

kernel void k(int i, uint u, float x, ulong id) {
  // SPV: OpGroupSMin %uint %uint_2 Reduce %i
  // CL: @_Z21work_group_reduce_mini(i32 %i)
  // SPVIR: @_Z17__spirv_GroupSMin{{.*}}(i32 2, i32 0, i32 %i)
  work_group_reduce_min(i);
  // SPV: OpGroupUMax %uint %uint_3 InclusiveScan %u
  // CL: @_Z28sub_group_scan_inclusive_maxj(i32 %u)
  // SPVIR: @_Z17__spirv_GroupUMax{{.*}}(i32 3, i32 1, i32 %u)
  sub_group_scan_inclusive_max(u);
  // SPV: OpGroupFAdd %float %uint_2 ExclusiveScan %x
  // CL: @_Z29work_group_scan_exclusive_addf(float %x)
  work_group_scan_exclusive_add(x);
  // SPV: %[[SET:.+]] = OpINotEqual %bool %i %uint_0
  // SPV: OpGroupAll %bool %uint_2 %[[SET]]
  // CL: call spir_func i32 @_Z14work_group_alli(i32
  // SPVIR: call spir_func i1 @_Z16__spirv_GroupAll{{.*}}(i32 2, i1
  work_group_all(i);
  // SPV: %[[XY:.+]] = OpCompositeConstruct %v2ulong %id %ulong_1
  // SPV: OpGroupBroadcast %float %uint_2 %x %[[XY]]
  // CL: @_Z20work_group_broadcastfmm(float %x,
  work_group_broadcast(x, id, 1);
}
