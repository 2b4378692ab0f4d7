; The optimiser may take byval or sret from a parameter, but does not know the
; list of decorations. The IR's own attributes count.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=Sret --implicit-check-not=ByVal
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: OpDecorate %kept FuncParamAttr ByVal
; IR: @f(ptr %result, ptr %copy, ptr byval(i32) %kept)

define spir_func void @f(ptr %result, ptr %copy, ptr byval(i32) %kept) !spirv.ParameterDecorations !{!0, !1, !1} {
  ret void
}

!0 = !{!{i32 38, i32 3}}
!1 = !{!{i32 38, i32 2}}
