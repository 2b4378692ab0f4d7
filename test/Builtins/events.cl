// Events and queues are values of opaque types.

// RUN: %write-cl | FileCheck %s --check-prefix=SPV
// RUN: %read-as-CL1.2 | FileCheck %s --check-prefix=CL
// RUN: %read-as-CL2.0 | FileCheck %s --check-prefix=CL
// RUN: %read-as-SPV-IR | FileCheck %s --check-prefix=SPVIR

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
