; SPIR-V converts no Booleans. True is 1 unsigned and -1 signed, and truncation
; keeps the lowest bit, not whether the number is zero.

; RUN: %run-kernel %s --routes=device,host,original
; in:  i32 3
; out: i32 1 -1 0x3f800000 0xbf800000
; in:  i32 2
; out: i32 0 0 0 0

target triple = "spir64"

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %x = load i32, ptr addrspace(1) %in
  %bit = trunc i32 %x to i1
  %zext = zext i1 %bit to i32
  %sext = sext i1 %bit to i32
  %unsigned = uitofp i1 %bit to float
  %signed = sitofp i1 %bit to float
  %a = insertvalue { i32, i32, float, float } poison, i32 %zext, 0
  %b = insertvalue { i32, i32, float, float } %a, i32 %sext, 1
  %c = insertvalue { i32, i32, float, float } %b, float %unsigned, 2
  %d = insertvalue { i32, i32, float, float } %c, float %signed, 3
  store { i32, i32, float, float } %d, ptr addrspace(1) %out
  ret void
}
