; The stated types of arguments come back for a kernel with a dot in its name.

; DEFINE: %{flag} = --preserve-ocl-kernel-arg-type-metadata-through-string
; RUN: llvm-spirv %{flag} %s -o %t.spv && spirv-val %t.spv
; RUN: llvm-spirv -r -S %{flag} %t.spv | FileCheck %s
; CHECK: !{!"Pixel*"}

target triple = "spir64"
define spir_kernel void @image.blur(ptr addrspace(1) %out) !kernel_arg_type !0 {
  ret void
}
!0 = !{!"Pixel*"}
