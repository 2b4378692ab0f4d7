; Global constructors and destructors are entry points with a mode.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpExecutionMode %start Initializer
; SPV-DAG: OpExecutionMode %stop Finalizer
; IR: @llvm.global_ctors = appending {{.*}}ptr @start,
; IR: @llvm.global_dtors = appending {{.*}}ptr @stop,

target triple = "spir64"

@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

define internal spir_kernel void @start() { ret void }
define internal spir_kernel void @stop() { ret void }
