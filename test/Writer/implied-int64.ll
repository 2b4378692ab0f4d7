; The validator does not take Int64ImageEXT to imply Int64, so both are declared.

; RUN: llvm-spirv %s --spirv-ext=+SPV_EXT_shader_image_int64 -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=IR

; SPV: OpCapability Int64{{$}}
; IR: @k(i64 %x)

target triple = "spir64"

define spir_kernel void @k(i64 %x) {
  ret void
}

!spirv.Capability = !{!0}
!0 = !{i32 5016}
