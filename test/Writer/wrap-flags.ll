; nsw and nuw are hints: written from SPIR-V 1.4 or with the extension, and
; otherwise left out.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s --spirv-max-version=1.3 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration -o %t.ext.spv
; RUN: spirv-val --target-env spv1.0 %t.ext.spv
; RUN: spirv-dis %t.ext.spv | FileCheck %s --check-prefixes=EXT,SPV
; RUN: llvm-spirv %s --spirv-max-version=1.3 -o - | spirv-dis - | not grep Wrap

; EXT: OpExtension "SPV_KHR_no_integer_wrap_decoration"
; SPV: OpDecorate %s NoSignedWrap
; SPV-NEXT: OpDecorate %u NoUnsignedWrap
; IR: %s = add nsw i32
; IR: %u = shl nuw i32

target triple = "spir64"

define spir_func i32 @f(i32 %a) {
  %s = add nsw i32 %a, 1
  %u = shl nuw i32 %s, 2
  ret i32 %u
}
