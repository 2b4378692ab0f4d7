; A pointer that is used as several types is cast wherever the guess is wrong,
; also on the edges into a phi.

; RUN: %run-kernel %s --routes=device,host,original
; in:  i32 0 0x40000000
; out: i32 0 0x40000000
; in:  i32 1 0x40000000
; out: i32 1 7

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
entry:
  %float = alloca float
  %shorts = alloca [2 x i16], align 4
  %which = load i32, ptr addrspace(1) %in
  %second = getelementptr i8, ptr addrspace(1) %in, i64 4
  %x = load float, ptr addrspace(1) %second
  store float %x, ptr %float
  store <2 x i16> <i16 7, i16 0>, ptr %shorts
  %c = icmp eq i32 %which, 0
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %float, %entry ], [ %shorts, %other ]
  %bits = load i32, ptr %p
  store i32 %which, ptr addrspace(1) %out
  %next = getelementptr float, ptr addrspace(1) %out, i64 1
  store i32 %bits, ptr addrspace(1) %next
  ret void
}
