; Where only global memory is ever cast to the generic space, pointers that lie
; in memory are global too. A pointer of mixed origin needs the capability.

; RUN: llvm-spirv --spirv-env=opencl1.2 --spirv-kernel=walk %s -o %t.spv
; RUN: spirv-val --target-env opencl1.2 %t.spv
; RUN: llvm-spirv -r %t.spv -S | FileCheck %s --check-prefix=IR
; IR: define spir_kernel void @walk(
; IR: load ptr addrspace(1), ptr addrspace(1)

; RUN: not llvm-spirv --spirv-env=opencl1.2 --spirv-kernel=mixed %s -o %t.spv 2>&1 | FileCheck %s
; CHECK: error: Generic needs GenericPointer, which opencl1.2 lacks
; CHECK: GenericPointer: in mixed

; A pointer to local memory is stored here, so what is loaded may be one.
; RUN: not llvm-spirv --spirv-env=opencl1.2 --spirv-kernel=walk,escapes %s -o %t.spv

; Where the device may have generic pointers, they stay if they must.
; RUN: llvm-spirv --spirv-env=opencl3.0 %s -o %t.spv
; RUN: spirv-val --target-env opencl2.0 %t.spv

; RUN: opt -load-pass-plugin %plugin -passes='spirv-choose-kernels<kernel=walk>,spirv-infer-generic-pointers<env=opencl1.2>' \
; RUN:   -S %s | FileCheck %s --check-prefix=IR --implicit-check-not='addrspace(4)'

target triple = "spir64"

%node = type { ptr addrspace(4), i32 }

define spir_kernel void @walk(ptr addrspace(1) %head) {
  %first = addrspacecast ptr addrspace(1) %head to ptr addrspace(4)
  %next = load ptr addrspace(4), ptr addrspace(4) %first
  store ptr addrspace(4) %first, ptr addrspace(4) %next
  %value = getelementptr %node, ptr addrspace(4) %next, i32 0, i32 1
  store i32 1, ptr addrspace(4) %value
  ret void
}

define spir_kernel void @mixed(ptr addrspace(1) %a, ptr addrspace(3) %b, i32 %which) {
  %x = addrspacecast ptr addrspace(1) %a to ptr addrspace(4)
  %y = addrspacecast ptr addrspace(3) %b to ptr addrspace(4)
  %first = icmp eq i32 %which, 0
  %either = select i1 %first, ptr addrspace(4) %x, ptr addrspace(4) %y
  store i32 1, ptr addrspace(4) %either
  ret void
}

define spir_kernel void @escapes(ptr addrspace(1) %slot, ptr addrspace(3) %b) {
  %y = addrspacecast ptr addrspace(3) %b to ptr addrspace(4)
  store ptr addrspace(4) %y, ptr addrspace(1) %slot
  ret void
}
