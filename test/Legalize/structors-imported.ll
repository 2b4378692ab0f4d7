; A destructor may be a kernel of another module, which IR cannot call as one.

; RUN: llvm-spirv -s %s -o - | opt -passes=verify -disable-output
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR

; SPV: OpExecutionMode %{{.+}} Finalizer
; SPV: LinkageAttributes "stop" Import
; IR: call spir_func void @stop()

target triple = "spir64"

@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

declare spir_kernel void @stop()
