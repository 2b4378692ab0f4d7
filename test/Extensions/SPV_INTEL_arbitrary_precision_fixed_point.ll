; The reader names the function after its types, and the writer takes that too.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_arbitrary_precision_fixed_point,+SPV_INTEL_arbitrary_precision_integers
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv --spirv-ext=+SPV_INTEL_arbitrary_precision_integers %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpFixedSqrt{{.+}} %a 1 2 3 0 1
; SPV: %[[A:.+]] = OpLoad
; SPV: %[[R:.+]] = OpFixedExp{{.+}} %[[A]] 0 20 20 0 0
; SPV: OpStore %{{.+}} %[[R]]

; IR: i5 @intel_arbitrary_fixed_sqrt.i5.i13(i13 {{.*}}%a, i1 {{.*}}true, i32 2, i32 3, i32 0, i32 1)
; IR: void @intel_arbitrary_fixed_exp.i68.i68(ptr sret(i68)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_arbitrary_precision_fixed_point

target triple = "spir64"

define spir_func void @f(i13 %a, ptr %wide, ptr %out) {
  %1 = call spir_func i5 @_Z22__spirv_FixedSqrtINTEL(i13 %a, i1 true, i32 2, i32 3, i32 0, i32 1)
  call spir_func void @_Z21__spirv_FixedExpINTEL(ptr sret(i68) %out, ptr byval(i68) %wide, i1 false, i32 20, i32 20, i32 0, i32 0)
  ret void
}

declare spir_func i5 @_Z22__spirv_FixedSqrtINTEL(i13, i1, i32, i32, i32, i32)
declare spir_func void @_Z21__spirv_FixedExpINTEL(ptr sret(i68), ptr byval(i68), i1, i32, i32, i32, i32)
