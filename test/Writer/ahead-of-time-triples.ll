; For compiling ahead of time, SYCL names a kind of device in the architecture.

; DEFINE: %{triple} =
; DEFINE: %{write} = sed s/TRIPLE/%{triple}-unknown-unknown/ %s | llvm-spirv -o %t.spv && \
; DEFINE:   spirv-val %t.spv && spirv-dis %t.spv | FileCheck %s
; REDEFINE: %{triple} = spir64_gen
; RUN: %{write} -DBITS=64
; REDEFINE: %{triple} = spir64_x86_64
; RUN: %{write} -DBITS=64
; REDEFINE: %{triple} = spir64_fpga
; RUN: %{write} -DBITS=64
; REDEFINE: %{triple} = spir_gen
; RUN: %{write} -DBITS=32
; CHECK: OpMemoryModel Physical[[BITS]] OpenCL

; RUN: llvm-spirv -S %t.spv | FileCheck %s --check-prefix=IR
; IR: target triple = "spir-unknown-unknown"

; RUN: sed s/TRIPLE/spiral_gen/ %s | not llvm-spirv 2>&1 | FileCheck %s --check-prefix=OTHER
; OTHER: the module is for 'spiral_gen'

target triple = "TRIPLE"

define spir_kernel void @k(ptr addrspace(1) %out) {
  store i32 1, ptr addrspace(1) %out
  ret void
}
