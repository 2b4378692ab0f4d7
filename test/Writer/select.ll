; Before SPIR-V 1.4, a select of vectors needs a vector of conditions, and there
; is no select of aggregates.

; RUN: llvm-spirv %s --spirv-max-version=1.0 -o %t.spv
; RUN: spirv-val --target-env spv1.0 %t.spv
; RUN: %run-kernel %s --routes=device,host,original
; in:  i32 0
; out: i32 1 2 5 6
; in:  i32 9
; out: i32 3 4 7 8

target triple = "spir64"

%Pair = type { i32, i32 }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %c = icmp eq i32 %x, 0
  %vector = select i1 %c, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>
  %struct = select i1 %c, %Pair { i32 5, i32 6 }, %Pair { i32 7, i32 8 }
  store <2 x i32> %vector, ptr addrspace(1) %out
  %next = getelementptr <2 x i32>, ptr addrspace(1) %out, i64 1
  store %Pair %struct, ptr addrspace(1) %next
  ret void
}
