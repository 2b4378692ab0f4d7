// A copy without a stride has a stride of one.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

// SPV: OpGroupAsyncCopy %{{[^ ]+}} %uint_2 %l %g %n %ulong_1
// SPV: OpGroupAsyncCopy %{{[^ ]+}} %uint_2 %g %l %n %ulong_3
// SPV: OpGroupWaitEvents %uint_2 %uint_1
// SPV: OpExtInst %void %{{[^ ]+}} prefetch %g %n
// CL: @_Z{{.+}}async_work_group{{(_strided)?}}_copyPU3AS3Dv2_fPU3AS1KS_m
// CL: @_Z29async_work_group_strided_copyPU3AS1Dv2_fPU3AS3KS_mm9ocl_event({{.*}}, i64 %n, i64 3,
// CL: @_Z17wait_group_eventsiP{{(U3AS4)?}}9ocl_event(i32 1,
// CL: @_Z8prefetchPU3AS1KDv2_fm(
// SPVIR: @_Z22__spirv_GroupAsyncCopy{{.*}}(i32 2,
// SPVIR: @_Z23__spirv_GroupWaitEvents{{.*}}(i32 2, i32 1,

kernel void k(global float2 *g, local float2 *l, ulong n) {
  event_t e = async_work_group_copy(l, g, n, 0);
  e = async_work_group_strided_copy(g, l, n, 3, e);
  wait_group_events(1, &e);
  prefetch(g, n);
}
