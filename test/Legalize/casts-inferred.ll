; Where the origin of a cast pointer can be seen, no generic pointer is needed.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-lower-address-space-casts -S %s | FileCheck %s --implicit-check-not=addrspacecast --implicit-check-not='addrspace(4)'
; RUN: %run-kernel %s
; in:  7 8 9
; out: 7 8 9 2a

@shared = internal addrspace(3) global [3 x i64] undef
@answer = internal addrspace(2) constant i64 42

; CHECK: @llvm.memcpy.p3.p1.i64(ptr addrspace(3) @shared,
; CHECK: %from = phi ptr addrspace(3) [ @shared, %entry ]
; CHECK: %to = phi ptr addrspace(1) [ %out, %entry ]
; CHECK: icmp eq ptr addrspace(3) %from.next, %end
; CHECK: load i64, ptr addrspace(2) @answer
define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %flat = addrspacecast ptr addrspace(3) @shared to ptr
  %result = addrspacecast ptr addrspace(1) %out to ptr
  call void @llvm.memcpy.p0.p1.i64(ptr %flat, ptr addrspace(1) %in, i64 24, i1 false)
  %end = getelementptr i64, ptr %flat, i64 3
  br label %loop

loop:
  %from = phi ptr [ %flat, %entry ], [ %from.next, %loop ]
  %to = phi ptr [ %result, %entry ], [ %to.next, %loop ]
  %value = load i64, ptr %from
  store i64 %value, ptr %to
  %from.next = getelementptr i64, ptr %from, i64 1
  %to.next = getelementptr i64, ptr %to, i64 1
  %done = icmp eq ptr %from.next, %end
  br i1 %done, label %exit, label %loop

exit:
  %constant = load i64, ptr addrspacecast (ptr addrspace(2) @answer to ptr)
  %back = addrspacecast ptr %to.next to ptr addrspace(1)
  store i64 %constant, ptr addrspace(1) %back
  ret void
}
