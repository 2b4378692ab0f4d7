; Rounds a float to the precision of TF32.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_tensor_float32_conversion
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpRoundFToTF32INTEL %float %a

; FRIENDLY: float @_Z25__spirv_RoundFToTF32INTELf(float %a)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_tensor_float32_conversion

target triple = "spir64"

define spir_func float @f(float %a) {
  %r = call spir_func float @_Z25__spirv_RoundFToTF32INTELf(float %a)
  ret float %r
}

declare spir_func float @_Z25__spirv_RoundFToTF32INTELf(float)
