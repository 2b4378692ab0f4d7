// The four forms of enqueue_kernel. A block literal has a header of 16 bytes,
// followed by what it captures.

// DEFINE: %{level} =
// DEFINE: %{check} = \
// DEFINE:   clang --target=spir64 -cl-std=CL2.0 %{level} -c -emit-llvm %s -o - | llvm-spirv -o %t.spv && \
// DEFINE:   spirv-val %t.spv && \
// DEFINE:   spirv-dis %t.spv | FileCheck %s --check-prefix=SPV && \
// DEFINE:   llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc && \
// DEFINE:   llvm-dis %t.bc -o - | FileCheck %s --check-prefix=CL20 && \
// DEFINE:   llvm-spirv %t.bc -o - | spirv-val - && \
// DEFINE:   llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc && \
// DEFINE:   llvm-dis %t.bc -o - | FileCheck %s --check-prefix=SPVIR && \
// DEFINE:   llvm-spirv %t.bc -o %t.spv && \
// DEFINE:   spirv-val %t.spv && \
// DEFINE:   spirv-dis %t.spv | FileCheck %s --check-prefix=SPV

// REDEFINE: %{level} = -O0
// RUN: %{check}
// REDEFINE: %{level} = -O2
// RUN: %{check}
// RUN: clang --target=spir64 -cl-std=CL2.0 -c -emit-llvm %s -o - \
// RUN:   | llvm-spirv --spirv-ext=+SPV_KHR_untyped_pointers -o - | spirv-val -

// SPV: %[[NULL:[0-9]+]] = OpConstantNull %_ptr_Generic_{{.*}}Event
// SPVIR-COUNT-4: call spir_func i32 @{{.*}}__spirv_EnqueueKernel

void f(queue_t q, ndrange_t range, global int *p, float4 wide,
       clk_event_t *events) {
  // SPV: OpEnqueueKernel %uint %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_0 %[[NULL]] %[[NULL]] %{{[^ ]+}} %{{[^ ]+}} %uint_16 %uint_8{{$}}
  // CL20: call spir_func i32 @__enqueue_kernel_basic{{(_events)?}}(
  enqueue_kernel(q, CLK_ENQUEUE_FLAGS_NO_WAIT, range, ^{});

  // SPV: OpEnqueueKernel %uint %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_2 %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_24 %uint_8{{$}}
  // CL20: call spir_func i32 @__enqueue_kernel_basic_events({{.*}}, i32 2,
  enqueue_kernel(q, CLK_ENQUEUE_FLAGS_NO_WAIT, range, 2, events, events + 2,
                 ^{ *p = 1; });

  // SPV: %[[A:[^ ]+]] = OpPtrAccessChain %_ptr_Function_ulong %[[SIZES:[^ ]+]] %uint_0 %uint_0{{[[:space:]]+}}%[[B:[^ ]+]] = OpPtrAccessChain %_ptr_Function_ulong %[[SIZES]] %uint_0 %uint_1
  // SPV: OpEnqueueKernel %uint %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_0 %[[NULL]] %[[NULL]] %{{[^ ]+}} %{{[^ ]+}} %uint_40 %uint_16 %[[A]] %[[B]]{{$}}
  // CL20: call spir_func i32 @__enqueue_kernel_{{(events_)?}}varargs({{.*}}, i32 2, ptr
  enqueue_kernel(q, CLK_ENQUEUE_FLAGS_NO_WAIT, range,
                 ^(local void *a, local void *b) { *p = wide.x; }, 32u, 64u);

  void (^named)(local void *) = ^(local void *a) { *p = 2; };
  // SPV: OpPtrAccessChain %_ptr_Function_ulong %{{[^ ]+}} %uint_0 %uint_0
  // SPV: OpEnqueueKernel %uint %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_1 %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %{{[^ ]+}} %uint_24 %uint_8 %{{[^ ]+}}{{$}}
  // CL20: call spir_func i32 @__enqueue_kernel_events_varargs({{.*}}, i32 1, ptr
  enqueue_kernel(q, CLK_ENQUEUE_FLAGS_NO_WAIT, range, 1, events, 0, named, 8u);
}
