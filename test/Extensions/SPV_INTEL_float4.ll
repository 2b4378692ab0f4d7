; The end of a conversion's name chooses this extension's 4-bit float.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_float4,+SPV_INTEL_int4
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_float4 %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv --spirv-ext=+SPV_INTEL_int4 %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_INTEL_float4

; IR: @_Z38__builtin_spirv_ConvertFP16ToE2M1INTELDh(half %a)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_float4

target triple = "spir64"

define spir_func i4 @f(half %a) {
  %r = call spir_func i4 @_Z38__builtin_spirv_ConvertFP16ToE2M1INTELDh(half %a)
  ret i4 %r
}

declare spir_func i4 @_Z38__builtin_spirv_ConvertFP16ToE2M1INTELDh(half)
