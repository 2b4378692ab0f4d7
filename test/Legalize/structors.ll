; One entry point runs the constructors by ascending priority, and another the
; destructors in the opposite order. They keep their own linkage.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv > %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: FileCheck %s --check-prefix=LINKAGE < %t.ll

; CHECK: @llvm.global_ctors = appending global [1 x {{.*}}ptr @Initializer.exported,
; CHECK: @llvm.global_dtors = appending global [1 x {{.*}}ptr @Finalizer.own,
; CHECK-LABEL: define spir_kernel void @Initializer.exported(
; CHECK: call spir_func void @exported()
; CHECK-NEXT: call spir_func void @imported()
; CHECK-NEXT: call spir_func void @body.kernel()
; CHECK-NEXT: call spir_func void @own()
; CHECK-NEXT: ret void
; CHECK-LABEL: define spir_kernel void @Finalizer.own(
; CHECK: call spir_func void @own()
; CHECK-NEXT: call spir_func void @exported()

; LINKAGE-DAG: define spir_func void @exported()
; LINKAGE-DAG: define internal spir_func void @own()
; LINKAGE-DAG: define spir_kernel void @kernel()
; LINKAGE-DAG: declare spir_func void @imported()

target triple = "spir64"

%entry = type { i32, ptr, ptr }
@llvm.global_ctors = appending global [4 x %entry] [
  %entry { i32 300, ptr @own, ptr null }, %entry { i32 200, ptr @imported, ptr null },
  %entry { i32 200, ptr @kernel, ptr null }, %entry { i32 101, ptr @exported, ptr null }]
@llvm.global_dtors = appending global [2 x %entry] [
  %entry { i32 101, ptr @exported, ptr null }, %entry { i32 300, ptr @own, ptr null }]

define spir_func void @exported() { ret void }
define internal spir_func void @own() { ret void }
define spir_kernel void @kernel() { ret void }
declare spir_func void @imported()
