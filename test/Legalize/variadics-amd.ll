; For AMD's triple, clang's callers and readers disagree on where a struct is.

; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s
; RUN: sed 's/%%list, ptr$/%%list, ptr addrspace(4)/' %s | llvm-spirv -o - | spirv-val -

; CHECK: error: for this triple, clang passes a struct or a complex number to a variadic function in one way

target triple = "spirv64-amd-amdhsa"

define spir_func void @f(i32 %count, ...) {
  %list = alloca ptr addrspace(4)
  call void @llvm.va_start.p0(ptr %list)
  %next = va_arg ptr %list, ptr
  ret void
}
