; An alloca is private, in whichever address space the front end puts it.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  3
; out: 3

declare void @llvm.lifetime.start.p4(i64, ptr addrspace(4))

; CHECK: %generic = alloca i64, align 8{{$}}
; CHECK: %stack = alloca i64, align 8{{$}}
; CHECK: @llvm.lifetime.start.p0({{.*}}ptr %generic)
; CHECK: store i64 %y, ptr %stack
; CHECK: load i64, ptr %stack
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %generic = alloca i64, align 8, addrspace(4)
  %stack = alloca i64, align 8, addrspace(5)
  call void @llvm.lifetime.start.p4(i64 8, ptr addrspace(4) %generic)
  %x = load i64, ptr addrspace(1) %in
  store i64 %x, ptr addrspace(4) %generic
  %y = load i64, ptr addrspace(4) %generic
  store i64 %y, ptr addrspace(5) %stack
  %flat = addrspacecast ptr addrspace(5) %stack to ptr
  %z = load i64, ptr %flat
  store i64 %z, ptr addrspace(1) %out
  ret void
}
