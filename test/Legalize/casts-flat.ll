; Flat pointers that are mixed, stored or passed on become generic ones.

; RUN: opt -load-pass-plugin %plugin -passes=spirv-legalize -S %s | FileCheck %s
; RUN: %run-kernel %s
; in:  0 5
; out: 5 1e 14 6
; in:  1 5
; out: 6 1e 14 6

; CHECK: %slice = type { ptr addrspace(4), i64 }
%slice = type { ptr, i64 }

; CHECK: @root = internal addrspace({{[12]}}) constant %slice { ptr addrspace(4) addrspacecast
@thirty = internal constant i64 30
@root = internal constant %slice { ptr @thirty, i64 1 }
@table = internal addrspace(2) constant [2 x i64] [i64 10, i64 20]
@shared = internal addrspace(3) global i64 undef

; CHECK: @put(ptr addrspace(4) %to, i64 %index, %slice %from)
define internal spir_func void @put(ptr %to, i64 %index, %slice %from) noinline {
  %pointer = extractvalue %slice %from, 0
  %at = getelementptr i64, ptr %to, i64 %index
  call void @llvm.memcpy.p0.p0.i64(ptr %at, ptr %pointer, i64 8, i1 false)
  ret void
}

; CHECK: @test(ptr addrspace(1) %out, ptr addrspace(1) %in)
; CHECK: %own = alloca i64
; CHECK: select i1 %zero, ptr addrspace(4)
define spir_kernel void @test(ptr %out, ptr addrspace(1) %in) {
  %own = alloca i64
  %which = load i64, ptr addrspace(1) %in
  %second = getelementptr i64, ptr addrspace(1) %in, i64 1
  %global = addrspacecast ptr addrspace(1) %second to ptr
  store i64 6, ptr addrspace(3) @shared
  %zero = icmp eq i64 %which, 0
  %either = select i1 %zero, ptr %global, ptr addrspacecast (ptr addrspace(3) @shared to ptr)
  %a = insertvalue %slice zeroinitializer, ptr %either, 0
  call spir_func void @put(ptr %out, i64 0, %slice %a)

  %b = load %slice, ptr @root
  call spir_func void @put(ptr %out, i64 1, %slice %b)

  call spir_func void @put(ptr %out, i64 2, %slice { ptr addrspacecast (ptr addrspace(2) getelementptr (i64, ptr addrspace(2) @table, i64 1) to ptr), i64 1 })

  store i64 6, ptr %own
  %d = insertvalue %slice poison, ptr %own, 0
  call spir_func void @put(ptr %out, i64 3, %slice %d)
  ret void
}
