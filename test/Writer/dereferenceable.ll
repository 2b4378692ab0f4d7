; dereferenceable bounds a pointer's extent from below, and MaxByteOffset from
; above, so one gives the other only where no access goes further.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-NOT: MaxByteOffset
; SPV: OpDecorate %within MaxByteOffset 8
; SPV-NOT: MaxByteOffset
; SPV: OpDecorate %kept MaxByteOffset 8
; SPV-NOT: MaxByteOffset
; SPV: OpDecorate %packet MaxByteOffset 8
; SPV-NOT: MaxByteOffset
; IR: @k(ptr addrspace(1) %beyond, ptr addrspace(1) %within)

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) dereferenceable(8) %beyond, ptr addrspace(1) dereferenceable(8) %within) {
  %far = getelementptr i32, ptr addrspace(1) %beyond, i64 9
  %near = getelementptr i32, ptr addrspace(1) %within, i64 1
  store i32 0, ptr addrspace(1) %far
  store i32 0, ptr addrspace(1) %near
  ret void
}

; Unoptimised code keeps its parameters in variables.
define spir_func void @spilled(ptr dereferenceable(8) %kept, ptr dereferenceable(8) %walks,
                               ptr dereferenceable(8) %escapes) {
  %a = alloca ptr
  %b = alloca ptr
  %c = alloca ptr
  store ptr %kept, ptr %a
  store ptr %walks, ptr %b
  store ptr %escapes, ptr %c
  %p = load ptr, ptr %a
  store i64 0, ptr %p
  %q = load ptr, ptr %b
  %next = getelementptr i8, ptr %q, i64 1
  store ptr %next, ptr %b
  call spir_func void @other(ptr %c)
  ret void
}

define spir_func void @piped(target("spirv.Pipe", 1) %pipe, ptr addrspace(4) dereferenceable(8) %packet,
                             ptr addrspace(4) dereferenceable(8) %larger) {
  call spir_func i32 @__write_pipe_2(target("spirv.Pipe", 1) %pipe, ptr addrspace(4) %packet, i32 8, i32 4)
  call spir_func i32 @__write_pipe_2(target("spirv.Pipe", 1) %pipe, ptr addrspace(4) %larger, i32 16, i32 4)
  ret void
}

declare spir_func void @other(ptr)
declare spir_func i32 @__write_pipe_2(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)
