; The type has conversions and a dot product. Other arithmetic is done in float.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_bfloat16
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpCapability BFloat16DotProductKHR
; SPV: OpTypeFloat 16 BFloat16KHR
; SPV: OpDot %bfloat16
; SPV: OpFConvert %float %a
; SPV: %[[P:.+]] = OpFMul %float
; SPV: OpFConvert %bfloat16 %[[P]]

; FRIENDLY: @_Z11__spirv_DotDv2_DF16bS_
; FRIENDLY: fpext bfloat %a to float
; FRIENDLY: fptrunc float

; WITHOUT: with --spirv-ext={{.*}}+SPV_KHR_bfloat16

target triple = "spir64"

define spir_func bfloat @f(bfloat %a, <2 x bfloat> %v) {
  %d = call spir_func bfloat @_Z11__spirv_DotDv2_DF16bS_(<2 x bfloat> %v, <2 x bfloat> %v)
  %r = fmul bfloat %a, %d
  ret bfloat %r
}

declare spir_func bfloat @_Z11__spirv_DotDv2_DF16bS_(<2 x bfloat>, <2 x bfloat>)
