; OpConstantNull takes events, but no images, samplers or pipes.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r %t.spv -o %t.bc

; CHECK-DAG: OpUndef %Pipe
; CHECK-DAG: OpConstantNull %Event
; CHECK-DAG: OpConstantComposite %{{[^ ]+}} %[[NONE:[^ ]+]] %[[NONE]]{{$}}

declare spir_func void @use(target("spirv.Pipe", 1), target("spirv.Event"))

define spir_func void @f() {
  call spir_func void @use(target("spirv.Pipe", 1) zeroinitializer, target("spirv.Event") zeroinitializer)
  ret void
}

define spir_func [2 x target("spirv.Pipe", 1)] @aggregate() {
  ret [2 x target("spirv.Pipe", 1)] zeroinitializer
}

declare spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1), ptr, <2 x i32>)

define spir_func void @pointer(ptr addrspace(1) %image) {
  call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i(ptr addrspace(1) %image, ptr null, <2 x i32> zeroinitializer)
  ret void
}

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
