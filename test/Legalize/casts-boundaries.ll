; What must stay private when flat pointers become generic, and the casts that
; go by way of the global address space.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize -S %s | FileCheck %s
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=BACK

@format = private constant [3 x i8] c"%d\00"

; CHECK: declare spir_func void @private(ptr)
declare spir_func void @private(ptr)
; CHECK: declare spir_func float @__spirv_ocl_fract(float, ptr addrspace(4))
declare spir_func float @__spirv_ocl_fract(float, ptr)
declare void @llvm.lifetime.start.p0(i64, ptr)
declare spir_func i32 @printf(ptr, ...)

; CHECK-LABEL: @escape(
; CHECK-NEXT: addrspacecast ptr addrspace(3) %p to ptr addrspace(4)
; BACK: define internal spir_func ptr addrspace(4) @escape(
define internal spir_func ptr @escape(ptr addrspace(3) %p) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  ret ptr %flat
}

; CHECK-LABEL: @calls(ptr byval(i32) %value)
; CHECK: @llvm.lifetime.start.p0({{.*}}ptr %own)
; CHECK: @private(ptr %own)
; CHECK: @private(ptr %value)
; CHECK: __spirv_ocl_printf{{.*}}(ptr addrspace(2) @format, i32 %n)
define spir_kernel void @calls(ptr byval(i32) %value) {
  %own = alloca i32
  call void @llvm.lifetime.start.p0(i64 4, ptr %own)
  call spir_func void @private(ptr %own)
  call spir_func void @private(ptr %value)
  %r = call spir_func ptr @escape(ptr addrspace(3) null)
  %part = call spir_func float @__spirv_ocl_fract(float 1.5, ptr %r)
  %n = load i32, ptr %r
  %printed = call spir_func i32 (ptr, ...) @printf(ptr @format, i32 %n)
  ret void
}

; CHECK-LABEL: @device(
; CHECK-NEXT: %[[GLOBAL:.+]] = addrspacecast ptr addrspace(5) %p to ptr addrspace(1)
; CHECK-NEXT: addrspacecast ptr addrspace(1) %[[GLOBAL]] to ptr addrspace(4)
define spir_func ptr addrspace(4) @device(ptr addrspace(5) %p) {
  %r = addrspacecast ptr addrspace(5) %p to ptr addrspace(4)
  ret ptr addrspace(4) %r
}
