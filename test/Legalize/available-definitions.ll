; An available_externally definition serves the uses that cannot tell it from the
; real one. The others keep an import.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_function_pointers -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --implicit-check-not=@never

target triple = "spir64"

; CHECK-DAG: @loaded = internal addrspace(1) constant i32 3
@loaded = available_externally addrspace(1) constant i32 3
; CHECK-DAG: @compared = external addrspace(1) constant i32
@compared = available_externally addrspace(1) constant i32 4
; CHECK-DAG: @written = external addrspace(1) global i32
@written = available_externally addrspace(1) global i32 5

; CHECK-DAG: define internal spir_func i32 @inner(
define available_externally spir_func i32 @inner() {
  %r = load i32, ptr addrspace(1) @loaded
  ret i32 %r
}

; CHECK-DAG: define internal spir_func i32 @body.outer(
; CHECK-DAG: declare spir_func i32 @outer(
define available_externally spir_func i32 @outer() {
  %r = call spir_func i32 @inner()
  ret i32 %r
}

declare spir_func void @never_linked()
define available_externally spir_func void @never_called() {
  call spir_func void @never_linked()
  ret void
}

; CHECK-DAG: call spir_func i32 @body.outer(
; CHECK-DAG: store ptr @outer,
define spir_kernel void @k(ptr addrspace(1) %out) {
  %r = call spir_func i32 @outer()
  store i32 %r, ptr addrspace(1) @written
  store ptr @outer, ptr addrspace(1) %out
  store ptr addrspace(1) @compared, ptr addrspace(1) %out
  ret void
}
