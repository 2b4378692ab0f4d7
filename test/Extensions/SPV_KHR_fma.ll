; A fused multiply-add is an instruction, or else that of OpenCL.std.

; DEFINE: %{allow} = --spirv-ext=+SPV_KHR_fma
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_KHR_fma

; SPV: %d = OpFmaKHR %float %a %b %c
; SPV: OpFmaKHR %float %a %b %d

; IR-COUNT-2: call float @llvm.fma.f32(float %a, float %b,

; WITHOUT-COUNT-2: OpExtInst %float %{{.+}} fma

target triple = "spir64"

define spir_func float @f(float %a, float %b, float %c) {
  %d = call float @llvm.fma.f32(float %a, float %b, float %c)
  %r = call spir_func float @_Z3fmafff(float %a, float %b, float %d)
  ret float %r
}

declare spir_func float @_Z3fmafff(float, float, float)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
