; The memory of a kernel argument, or of an annotated pointer.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_buffer_location -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_buffer_location -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV-DAG: OpDecorate %a BufferLocation{{.*}} 3
; SPV-DAG: OpDecorate %next BufferLocation{{.*}} 9

; IR: c"{sycl-buffer-location:9}\00"
; IR: @k({{.*}} !kernel_arg_buffer_location ![[LIST:[0-9]+]]
; IR: @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %next,
; IR: ![[LIST]] = !{i32 3, i32 -1}

; OFF: OpDecorate %next UserSemantic "{5921:\"9\"}"

target triple = "spir64"

@text = private constant [11 x i8] c"{5921:\229\22}\00", section "llvm.metadata"

define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b)
    !kernel_arg_buffer_location !{i32 3, i32 -1} {
  %next = getelementptr i32, ptr addrspace(1) %b, i64 1
  %located = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %next, ptr @text, ptr null, i32 0, ptr null)
  store i32 0, ptr addrspace(1) %located
  ret void
}
