// Events and queues are values of opaque types.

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

kernel void k(global ulong *times, global int *valid) {
  // SPV: %[[EVENT:.+]] = OpCreateUserEvent
  // CL: @_Z17create_user_eventv()
  // SPVIR: @_Z23__spirv_CreateUserEventv()
  clk_event_t event = create_user_event(), marker;
  // SPV: OpRetainEvent %[[EVENT]]
  // CL: @_Z12retain_event12ocl_clkevent(
  retain_event(event);
  // SPV: %[[QUEUE:.+]] = OpGetDefaultQueue
  // SPV: OpEnqueueMarker %uint %[[QUEUE]] %uint_1
  // CL: @_Z17get_default_queuev()
  // CL: @_Z14enqueue_marker9ocl_queuejPU3AS4K12ocl_clkeventPU3AS4S0_(
  enqueue_marker(get_default_queue(), 1, &event, &marker);
  // SPV: OpIsValidEvent %bool
  // CL: @_Z14is_valid_event12ocl_clkevent(
  *valid = is_valid_event(marker);
  // SPV: OpSetUserEventStatus %{{[^ ]+}} %uint_0
  // CL: @_Z21set_user_event_status12ocl_clkeventi(
  set_user_event_status(event, CL_COMPLETE);
  // SPV: OpCaptureEventProfilingInfo %{{[^ ]+}} %uint_1
  // CL: @_Z28capture_event_profiling_info12ocl_clkeventiPU3AS1v(
  capture_event_profiling_info(marker, CLK_PROFILING_COMMAND_EXEC_TIME, times);
  // SPV: OpReleaseEvent
  // CL: @_Z13release_event12ocl_clkevent(
  release_event(marker);
}
