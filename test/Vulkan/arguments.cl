// Values go to a uniform buffer when they do not fit the push constants. A
// struct is each work-item's own, and a local argument has the host's size.

// RUN: clang --target=spir64 -cl-std=CL2.0 -O2 -c -emit-llvm %s -o %t.bc
// RUN: llvm-spirv --spirv-env=vulkan1.3 %t.bc -o %t.spv
// RUN: spirv-val --target-env vulkan1.3 %t.spv
// RUN: llvm-spirv --spirv-print-reflection %t.spv | FileCheck %s
// RUN: %python -c "open(r'%t.out', 'wb').write(bytes(8))"
// RUN: vulkan-host %t.spv test 2 2 %t.out hex:01000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000 local:8 local:8 hex:05
// RUN: od -An -td4 %t.out | FileCheck %s --check-prefix=VALUES

// CHECK: "kind": "PropertyRequiredWorkgroupSize"
// CHECK: "kind": "ArgumentWorkgroup"
// CHECK: "kind": "ArgumentPodUniform"
// CHECK: "size": 160
// VALUES: 15 6

typedef struct {
  int numbers[40];
} Many;

__attribute__((reqd_work_group_size(2, 1, 1))) kernel void
test(global int *out, Many many, local int *first, local int *second, char extra) {
  int id = get_local_id(0);
  many.numbers[id] += 10 * id;
  (id ? first : second)[id] = many.numbers[id];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = (id ? second : first)[1 - id] + extra;
}
