// The cl_khr_subgroup extensions are the non-uniform instructions of SPIR-V 1.3.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

// SPV: Version: 1.3
// SPV-DAG: OpCapability GroupNonUniformVote
// SPV-DAG: OpCapability GroupNonUniformArithmetic
// SPV-DAG: OpCapability GroupNonUniformBallot
// SPV-DAG: OpCapability GroupNonUniformShuffle{{$}}
// SPV-DAG: OpCapability GroupNonUniformShuffleRelative
// SPV-DAG: OpCapability GroupNonUniformClustered

kernel void k(global volatile uint4 *out, int i, uint u, float x) {
  // SPV: OpGroupNonUniformElect %bool %uint_3
  // CL: @_Z15sub_group_electv()
  // SPVIR: @_Z28__spirv_GroupNonUniformElect{{.*}}(i32 3)
  *out = sub_group_elect();
  // SPV: OpGroupNonUniformAllEqual %bool %uint_3 %x
  // CL: @_Z31sub_group_non_uniform_all_equalf(float %x)
  *out = sub_group_non_uniform_all_equal(x);
  // SPV: %[[BALLOT:.+]] = OpGroupNonUniformBallot %v4uint %uint_3
  // SPV: OpGroupNonUniformBallotBitCount %uint %uint_3 ExclusiveScan %[[BALLOT]]
  // CL: @_Z16sub_group_balloti(
  // CL: @_Z31sub_group_ballot_exclusive_scanDv4_j(
  *out = sub_group_ballot_exclusive_scan(sub_group_ballot(i));
  // SPV: OpGroupNonUniformIMul %uint %uint_3 InclusiveScan %i
  // CL: @_Z40sub_group_non_uniform_scan_inclusive_muli(i32 %i)
  *out = sub_group_non_uniform_scan_inclusive_mul(i);
  // SPV: OpGroupNonUniformUMin %uint %uint_3 ClusteredReduce %u %uint_4
  // CL: @_Z30sub_group_clustered_reduce_minjj(i32 %u, i32 4)
  // SPVIR: @_Z27__spirv_GroupNonUniformUMin{{.*}}(i32 3, i32 3, i32 %u, i32 4)
  *out = sub_group_clustered_reduce_min(u, 4);
  // SPV: OpGroupNonUniformShuffleXor %uint %uint_3 %i %u
  // CL: @_Z21sub_group_shuffle_xorij(i32 %i, i32 %u)
  *out = sub_group_shuffle_xor(i, u);
  // SPV: OpGroupNonUniformShuffleUp %uint %uint_3 %i %u
  // CL: @_Z20sub_group_shuffle_upij(i32 %i, i32 %u)
  *out = sub_group_shuffle_up(i, u);
  // SPV: OpLoad %v4uint %__spirv_BuiltInSubgroupLtMask
  // CL: @_Z21get_sub_group_lt_maskv()
  *out = get_sub_group_lt_mask();
}
