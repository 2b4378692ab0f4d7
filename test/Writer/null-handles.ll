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
