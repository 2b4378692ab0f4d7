// Scopes: 1 Device, 2 Workgroup, 3 Subgroup. The semantics have 256 for local
// memory, 512 for global memory and 2048 for images, beside the order.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefixes=CL,CL12
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefixes=CL,CL20
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

kernel void k(void) {
  // SPV: OpControlBarrier %uint_2 %uint_2 %uint_{{272|264}}
  // CL12: @_Z7barrierj(i32 1)
  // CL20: @_Z18work_group_barrierj12memory_scope(i32 1, i32 1)
  // SPVIR: @_Z22__spirv_ControlBarrieriii(i32 2, i32 2, i32 {{272|264}})
  barrier(CLK_LOCAL_MEM_FENCE);
  // SPV: OpControlBarrier %uint_2 %uint_1 %uint_{{2576|2568}}
  // CL20: @_Z18work_group_barrierj12memory_scope(i32 6, i32 2)
  work_group_barrier(CLK_GLOBAL_MEM_FENCE | CLK_IMAGE_MEM_FENCE,
                     memory_scope_device);
  // SPV: OpControlBarrier %uint_3 %uint_3 %uint_{{272|264}}
  // CL: @_Z17sub_group_barrierj12memory_scope(i32 1, i32 4)
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  // SPV: OpMemoryBarrier %uint_2 %uint_520
  // CL12: @_Z9mem_fencej(i32 2)
  // CL20: @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 2, i32 4, i32 1)
  // SPVIR: @_Z21__spirv_MemoryBarrierii(i32 2, i32 520)
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  // SPV: OpMemoryBarrier %uint_1 %uint_772
  // CL20: @_Z22atomic_work_item_fencej12memory_order12memory_scope(i32 3, i32 3, i32 2)
  atomic_work_item_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE,
                         memory_order_release, memory_scope_device);
}
