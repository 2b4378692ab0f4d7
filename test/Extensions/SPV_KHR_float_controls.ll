; Before SPIR-V 1.4 these modes need the extension. They change results, so they are
; never left out.

; RUN: llvm-spirv %s --spirv-max-version=1.3 --spirv-ext=+SPV_KHR_float_controls -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-max-version=1.3 --spirv-ext=+SPV_KHR_float_controls -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: not llvm-spirv %s --spirv-max-version=1.3 -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=WITHOUT
; WITHOUT: error: DenormPreserve needs SPV_KHR_float_controls; allow it with --spirv-ext=+SPV_KHR_float_controls

; RUN: llvm-spirv %s -o - | spirv-dis | FileCheck %s --check-prefix=CORE
; CORE: Version: 1.4
; CORE: OpExecutionMode %k DenormPreserve 32

; SPV: OpExtension "SPV_KHR_float_controls"
; SPV: OpExecutionMode %k DenormPreserve 32
; SPV: OpExecutionMode %k RoundingModeRTZ 64

; IR: !{ptr @k, i32 4459, i32 32}
; IR: !{ptr @k, i32 4463, i32 64}

target triple = "spir64"

define spir_kernel void @k() {
  ret void
}

!spirv.ExecutionMode = !{!0, !1}
!0 = !{ptr @k, i32 4459, i32 32}
!1 = !{ptr @k, i32 4463, i32 64}
