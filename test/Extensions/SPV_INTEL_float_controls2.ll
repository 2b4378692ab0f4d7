; The control word 161 is the alternative mode, rounding down, and denormals for
; float alone. A kernel gets execution modes, and another function decorations.

; spirv-val refuses a decoration for each width, so only the kernel is validated.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_float_controls2,+SPV_INTEL_vector_compute -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_float_controls2,+SPV_INTEL_vector_compute -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: sed 's/ "VCFloatControl"="1040"//' %s | llvm-spirv --spirv-ext=+all -o %t.kernel.spv
; RUN: spirv-val %t.kernel.spv

; The modes change results, so none is left out but those that OpenCL has anyway.
; DEFINE: %{without} = llvm-spirv --spirv-ext=+SPV_INTEL_vector_compute -o %t.off.spv
; RUN: not %{without} %s 2>&1 | FileCheck %s --check-prefix=WITHOUT
; RUN: sed 's/ "VCFloatControl"="1040"//' %s | not %{without} 2>&1 | FileCheck %s --check-prefix=WITHOUT
; RUN: sed 's/ "VCFloatControl"="1040"//; s/"161"/"128"/' %s | %{without} 2>&1 | count 0
; RUN: spirv-val %t.off.spv
; WITHOUT: allow it with --spirv-ext=+SPV_INTEL_float_controls2

; SPV-DAG: OpExecutionMode %k RoundingModeRTNINTEL 16
; SPV-DAG: OpExecutionMode %k RoundingModeRTNINTEL 64
; SPV-DAG: OpExecutionMode %k DenormPreserve 32
; SPV-DAG: OpExecutionMode %k DenormFlushToZero 64
; SPV-DAG: OpExecutionMode %k FloatingPointModeALTINTEL 32
; SPV-DAG: OpDecorate %f FunctionRoundingModeINTEL 32 RTP
; SPV-DAG: OpDecorate %f FunctionDenormModeINTEL 16 Preserve
; SPV-DAG: OpDecorate %f FunctionDenormModeINTEL 32 FlushToZero
; SPV-DAG: OpDecorate %f FunctionFloatingPointModeINTEL 64 IEEE

; IR: @k() #[[K:[0-9]+]]
; IR: @f() #[[F:[0-9]+]]
; IR: #[[K]] = {{.*}} "VCFloatControl"="161"
; IR: #[[F]] = {{.*}} "VCFloatControl"="1040"

target triple = "spir64"

define spir_kernel void @k() "VCFunction" "VCFloatControl"="161" {
  ret void
}

define spir_func void @f() "VCFunction" "VCFloatControl"="1040" {
  ret void
}
