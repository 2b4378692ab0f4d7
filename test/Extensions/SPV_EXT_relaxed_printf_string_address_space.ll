; OpenCL C has no printf for a format outside constant memory, so it reads back
; under its friendly name.

; DEFINE: %{on} = --spirv-ext=+SPV_EXT_relaxed_printf_string_address_space
; RUN: llvm-spirv %s %{on} -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc %{on} -o - | spirv-dis - | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF

; SPV: OpExtension "SPV_EXT_relaxed_printf_string_address_space"
; SPV: OpExtInst %uint %{{.+}} printf %format %uint_5
; IR: call spir_func i32 {{.*}}@_Z18__spirv_ocl_printfPU3AS4c{{.*}}(ptr addrspace(4) %format, i32 5)
; OFF: error: {{.*}}--spirv-ext=+SPV_EXT_relaxed_printf_string_address_space

target triple = "spir64"

declare spir_func i32 @printf(ptr addrspace(4), ...)

define spir_func void @f(ptr addrspace(4) %format) {
  call spir_func i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) %format, i32 5)
  ret void
}
