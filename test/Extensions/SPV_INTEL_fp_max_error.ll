; A stated accuracy is a demand, but !fpmath is only a permission.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fp_max_error -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fp_max_error -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: not llvm-spirv %s -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: --spirv-ext=+SPV_INTEL_fp_max_error
; RUN: sed 's/ "fpbuiltin-max-error"=.*//' %s | llvm-spirv -o %t.plain.spv
; RUN: spirv-val %t.plain.spv
; RUN: spirv-dis %t.plain.spv | not grep FPMaxError

; SPV-DAG: OpDecorate %quotient FPMaxErrorDecorationINTEL
; SPV-DAG: OpDecorate %sine FPMaxErrorDecorationINTEL
; SPV-DAG: OpDecorate %loose FPMaxErrorDecorationINTEL
; SPV: %quotient = OpFDiv %float %a %b
; SPV: %sine = OpExtInst %float %{{.+}} sin %quotient
; SPV: %[[S:.+]] = OpExtInst %float %{{.+}} sincos %sine
; SPV: OpStore %{{.+}} %[[S]]

; IR: %quotient = fdiv float %a, %b, !fpbuiltin-max-error ![[HALF:[0-9]+]]
; IR: %sine = call spir_func float @_Z3sinf(float %quotient) #[[SINE:[0-9]+]]
; IR: #[[SINE]] = {{.*}} "fpbuiltin-max-error"="4096.000000"
; IR: ![[HALF]] = !{!"0.500000"}
; IR: !{!"3.000000"}

target triple = "spir64"

declare float @llvm.fpbuiltin.fdiv.f32(float, float)
declare float @llvm.fpbuiltin.sin.f32(float)
declare void @llvm.fpbuiltin.sincos.f32(float, ptr, ptr)

define spir_func float @f(float %a, float %b, ptr %s, ptr %c) {
  %quotient = call float @llvm.fpbuiltin.fdiv.f32(float %a, float %b) "fpbuiltin-max-error"="0.5"
  %sine = call float @llvm.fpbuiltin.sin.f32(float %quotient) "fpbuiltin-max-error"="4096.0"
  call void @llvm.fpbuiltin.sincos.f32(float %sine, ptr %s, ptr %c)
  %loose = fdiv float %sine, %b, !fpmath !{float 3.0}
  ret float %loose
}
