; cmpxchg gives the old value and whether it matched.

; RUN: %run-kernel %s --routes=device,original
; in:  i32 5
; out: i32 6 5 1
; in:  i32 4
; out: i32 4 4 0

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  %pair = cmpxchg ptr addrspace(1) %out, i32 5, i32 6 seq_cst seq_cst
  %old = extractvalue { i32, i1 } %pair, 0
  %matched = extractvalue { i32, i1 } %pair, 1
  %flag = zext i1 %matched to i32
  %second = getelementptr i32, ptr addrspace(1) %out, i64 1
  %third = getelementptr i32, ptr addrspace(1) %out, i64 2
  store i32 %old, ptr addrspace(1) %second
  store i32 %flag, ptr addrspace(1) %third
  ret void
}
