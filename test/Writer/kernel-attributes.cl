// A kernel's attributes are execution modes.

// RUN: clang --target=spir64 -cl-std=CL2.0 -c -emit-llvm %s -o - | llvm-spirv -o %t.spv
// RUN: spirv-val %t.spv
// RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
// RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

// The hint has the number of components in its high half, and 5 for float.
// SPV-DAG: OpExecutionMode %k LocalSize 8 4 2
// SPV-DAG: OpExecutionMode %hinted LocalSizeHint 16 1 1
// SPV-DAG: OpExecutionMode %k SubgroupSize 32
// SPV-DAG: OpExecutionMode %k VecTypeHint 262149
// SPV: OpSource OpenCL_C 200000
// IR-DAG: !reqd_work_group_size ![[REQUIRED:[0-9]+]]
// IR-DAG: !work_group_size_hint ![[HINT:[0-9]+]]
// IR-DAG: !intel_reqd_sub_group_size ![[SUB:[0-9]+]]
// IR-DAG: !vec_type_hint ![[TYPE:[0-9]+]]
// IR-DAG: !opencl.ocl.version = !{![[VERSION:[0-9]+]]}
// IR-DAG: ![[REQUIRED]] = !{i32 8, i32 4, i32 2}
// IR-DAG: ![[HINT]] = !{i32 16, i32 1, i32 1}
// IR-DAG: ![[SUB]] = !{i32 32}
// IR-DAG: ![[TYPE]] = !{<4 x float> {{undef|poison}},
// IR-DAG: ![[VERSION]] = !{i32 2, i32 0}

__attribute__((reqd_work_group_size(8, 4, 2), intel_reqd_sub_group_size(32), vec_type_hint(float4)))
kernel void k(void) {}

__attribute__((work_group_size_hint(16, 1, 1)))
kernel void hinted(void) {}
