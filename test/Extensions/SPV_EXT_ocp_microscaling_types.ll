; Eight 4-bit floats packed in an i32 need no 4-bit integer type.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_ocp_microscaling_types,+SPV_INTEL_int4
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_EXT_ocp_microscaling_types %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: not llvm-spirv --spirv-ext=+SPV_INTEL_int4 %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; DECLARED: the module uses SPV_EXT_ocp_microscaling_types

; IR: %[[A:.+]] = bitcast i32 %a to <8 x i4>
; IR: @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTDv8_i(<8 x i4> %[[A]])

; WITHOUT: with --spirv-ext={{.*}}+SPV_EXT_ocp_microscaling_types

target triple = "spir64"

define spir_func <8 x half> @f(i32 %a) {
  %r = call spir_func <8 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTi(i32 %a)
  ret <8 x half> %r
}

declare spir_func <8 x half> @_Z36__builtin_spirv_ConvertE2M1ToFP16EXTi(i32)
