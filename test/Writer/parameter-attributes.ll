; Attributes of parameters and results become decorations.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV-DAG: OpDecorate %f FuncParamAttr Sext
; SPV-DAG: OpDecorate %a FuncParamAttr Zext
; SPV-DAG: OpDecorate %b FuncParamAttr Sext
; SPV-DAG: OpDecorate %c FuncParamAttr NoAlias
; SPV-DAG: OpDecorate %d FuncParamAttr NoCapture
; SPV-DAG: OpDecorate %e FuncParamAttr NoWrite
; SPV-DAG: OpDecorate %g FuncParamAttr NoReadWrite
; SPV-DAG: OpDecorate %h Alignment 16
; IR: signext i8 @f(i8 zeroext %a, i16 signext %b, ptr noalias %c, ptr {{nocapture|captures\(none\)}} %d, ptr readonly %e, ptr readnone %g, ptr align 16 %h)

target triple = "spir64"

define spir_func signext i8 @f(i8 zeroext %a, i16 signext %b, ptr noalias %c, ptr nocapture %d, ptr readonly %e, ptr readnone %g, ptr align 16 %h) {
  ret i8 %a
}
