; For a named environment, a kernel takes only what a host can pass. A module
; that has other arguments is refused in reading, and mended in rewriting.

; RUN: llvm-spirv --spirv-env=opencl2.0 %s -o %t.spv
; RUN: spirv-val --target-env opencl2.0 %t.spv
; RUN: llvm-spirv -r --spirv-env=opencl2.0 %t.spv -S | FileCheck %s

; RUN: llvm-spirv %s -o %t.plain.spv
; RUN: not llvm-spirv -r --spirv-env=opencl2.0 %t.plain.spv -S 2>&1 | FileCheck %s --check-prefix=ERROR
; RUN: llvm-spirv -to-binary --spirv-env=opencl2.0 %t.plain.spv -o - | llvm-spirv -r -S | FileCheck %s
; ERROR: needs further types of kernel arguments, which opencl2.0 lacks

; CHECK-DAG: define spir_kernel void @arrays(ptr addrspace(1) %out, { [2 x i32] } %direct, ptr byval({ [2 x i32] })
; CHECK-DAG: define spir_kernel void @generic(ptr addrspace(1) %p)
; CHECK-DAG: define spir_kernel void @flat(ptr addrspace(1) %p)
; What is loaded through a flat pointer is not private either.
; CHECK-DAG: store i32 7, ptr addrspace(4)

target triple = "spir64"

define spir_kernel void @arrays(ptr addrspace(1) %out, [2 x i32] %direct, ptr byval([2 x i32]) %held) {
  %a = extractvalue [2 x i32] %direct, 1
  %b = load i32, ptr %held
  %sum = add i32 %a, %b
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define spir_kernel void @generic(ptr addrspace(4) %p) {
  store i32 1, ptr addrspace(4) %p
  ret void
}

define spir_kernel void @flat(ptr %p) {
  %inner = load ptr, ptr %p
  store i32 7, ptr %inner
  ret void
}
