; Arithmetic stays in bfloat, or else is done in float; signs change as bits.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_bfloat16_arithmetic,+SPV_KHR_bfloat16
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_bfloat16_arithmetic %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: llvm-spirv --spirv-ext=+SPV_KHR_bfloat16 %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_INTEL_bfloat16_arithmetic

; RUN: sed 's/^;nan //' %s | llvm-spirv %{allow} \
; RUN:   | llvm-spirv -r --spirv-target-env=SPV-IR | llvm-dis | FileCheck %s --check-prefix=NAN

; DECLARED: the module uses SPV_INTEL_bfloat16_arithmetic

; NAN: %[[CODE:.+]] = bitcast bfloat %a to i16
; NAN: call spir_func bfloat @{{.+}}__spirv_ocl_nan{{.+}} %[[CODE]])

; IR: fadd bfloat %a, %a
; IR: fneg bfloat
; IR: @_Z4sqrtDv2_DF16b
; IR: fcmp olt bfloat

; WITHOUT: OpFAdd %float
; WITHOUT: OpBitwiseXor %ushort %{{.+}} %ushort_32768
; WITHOUT: OpExtInst %v2float %{{.+}} sqrt
; WITHOUT: OpBitwiseOr %ushort
; WITHOUT: OpFOrdLessThan

target triple = "spir64"

define spir_func i1 @f(bfloat %a, <2 x bfloat> %v) {
  %s = fadd bfloat %a, %a
  %n = fneg bfloat %s
  %q = call <2 x bfloat> @llvm.sqrt.v2bf16(<2 x bfloat> %v)
  %c = call bfloat @llvm.copysign.bf16(bfloat %a, bfloat %n)
  %r = fcmp olt bfloat %c, %a
;nan %nan = call spir_func bfloat @_Z15__spirv_ocl_nanDF16b(bfloat %a)
  ret i1 %r
}

declare spir_func bfloat @_Z15__spirv_ocl_nanDF16b(bfloat)
