// An order or a scope that is known only at run time is converted at run time.
// Inlining the round trip shows what each becomes.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O0 -Xclang -disable-O0-optnone -c -emit-llvm %s -o - | llvm-spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o - | opt -O2 -S | FileCheck %s --check-prefix=SPVIR
// RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o - | opt -O2 -S | FileCheck %s --check-prefix=CL20

__attribute__((always_inline)) inline void
fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope);

void fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope) {
  atomic_work_item_fence(flags, order, scope);
}

// SPVIR-LABEL: define {{.*}}@k(
// CL20-LABEL: define {{.*}}@k(
kernel void k(void) {
  // SPVIR: __spirv_MemoryBarrier{{.*}}(i32 2, i32 258)
  // CL20: atomic_work_item_fence{{.*}}(i32 1, i32 2, i32 1)
  fence(CLK_LOCAL_MEM_FENCE, memory_order_acquire, memory_scope_work_group);
  // SPVIR: __spirv_MemoryBarrier{{.*}}(i32 1, i32 516)
  // CL20: atomic_work_item_fence{{.*}}(i32 2, i32 3, i32 2)
  fence(CLK_GLOBAL_MEM_FENCE, memory_order_release, memory_scope_device);
  // SPVIR: __spirv_MemoryBarrier{{.*}}(i32 4, i32 2056)
  // CL20: atomic_work_item_fence{{.*}}(i32 4, i32 4, i32 0)
  fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
}
