; A call to a kernel with another signature is an ordinary indirect call.

; RUN: llvm-spirv -s -S --spirv-ext=+SPV_INTEL_function_pointers %s -o - | opt -S | FileCheck %s

; CHECK: call spir_func { {{.*}} } @k()

target triple = "spir64"

define spir_kernel void @k({ <9 x i1>, i8 } %a) {
  %r = call spir_func { <9 x i1>, i8 } @k()
  ret void
}
