; A phi in the entry block is poison, also where a pass puts code before it.

; RUN: llvm-spirv %s -o %t.spv && spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --implicit-check-not=phi.
; CHECK: store i32 undef, ptr addrspace(1)

target triple = "spir64"
define spir_kernel void @test(ptr addrspace(1) %out) {
  %phi.nothing = phi i32
  br label %later
later:
  %slot = alloca i32
  store volatile i32 1, ptr %slot
  store i32 %phi.nothing, ptr addrspace(1) %out
  ret void
}
