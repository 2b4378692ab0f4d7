; Both addresses of a difference are in one space, even if one has another use.

; RUN: llvm-spirv --spirv-env=opencl3.0 %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s

; CHECK: [[P:%.+]] = ptrtoint ptr addrspace(3) %p to i64
; CHECK-NEXT: [[Q:%.+]] = ptrtoint ptr addrspace(3) %q to i64
; CHECK-NEXT: sub i64 [[P]], [[Q]]

target triple = "spir64"
define spir_kernel void @k(ptr addrspace(1) %o, ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %a = addrspacecast ptr addrspace(3) %p to ptr addrspace(4)
  %b = addrspacecast ptr addrspace(3) %q to ptr addrspace(4)
  %x = ptrtoint ptr addrspace(4) %a to i64
  %y = ptrtoint ptr addrspace(4) %b to i64
  %d = sub i64 %x, %y
  store volatile i64 %d, ptr addrspace(1) %o
  store volatile i64 %y, ptr addrspace(1) %o
  ret void
}
