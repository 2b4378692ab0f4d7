; Reads and writes that wait, by the names that clang gives them.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_blocking_pipes
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_blocking_pipes %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_blocking_pipes

; IR: @__read_pipe_2_bl(
; IR: @__write_pipe_2_bl(

; FRIENDLY: __spirv_ReadPipeBlockingINTEL
; FRIENDLY: __spirv_WritePipeBlockingINTEL

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_blocking_pipes

target triple = "spir64"

define spir_func void @f(target("spirv.Pipe", 0) %in, target("spirv.Pipe", 1) %out, ptr addrspace(4) %p) {
  call spir_func void @__read_pipe_2_bl(target("spirv.Pipe", 0) %in, ptr addrspace(4) %p, i32 4, i32 4)
  call spir_func void @__write_pipe_2_bl(target("spirv.Pipe", 1) %out, ptr addrspace(4) %p, i32 4, i32 4)
  ret void
}

declare spir_func void @__read_pipe_2_bl(target("spirv.Pipe", 0), ptr addrspace(4), i32, i32)
declare spir_func void @__write_pipe_2_bl(target("spirv.Pipe", 1), ptr addrspace(4), i32, i32)
