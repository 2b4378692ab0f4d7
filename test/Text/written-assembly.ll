; -S writes assembly with readable names, which spirv-as takes, debug
; information included, and which means what the binary does.

; RUN: llvm-spirv -S %s | FileCheck %s
; RUN: llvm-spirv --spirv-tools-dis %s -o - | FileCheck %s

; DEFINE: %{format} = ocl-100
; DEFINE: %{check} = \
; DEFINE:   llvm-spirv %s --spirv-debug-info-version=%{format} -o - | llvm-spirv -S -o %t.ll && \
; DEFINE:   llvm-spirv %s --spirv-debug-info-version=%{format} -S -o %t.spvasm && \
; DEFINE:   llvm-spirv -S < %t.spvasm | diff - %t.ll
; RUN: %{check}
; RUN: spirv-as %t.spvasm -o - | spirv-val
; REDEFINE: %{format} = nonsemantic-shader-100
; RUN: %{check}
; RUN: spirv-as %t.spvasm -o - | spirv-val
; REDEFINE: %{format} = nonsemantic-shader-200
; RUN: %{check}
; RUN: spirv-as %t.spvasm -o %t.spv
; REDEFINE: %{format} = legacy
; RUN: %{check}

; CHECK: ; Version: 1.0
; CHECK-DAG: %uint = OpTypeInt 32 0
; CHECK-DAG: DebugTypeBasic %{{.+}} %uint_32 Signed
; CHECK: %a_b = OpFunctionParameter %uint
; CHECK: %a_b_0 = OpFunctionParameter %uint
; CHECK: %_7 = OpIAdd %uint %a_b %a_b_0

define spir_func i32 @sum(i32 %a.b, i32 %a_b) !dbg !3 {
  %"7" = add i32 %a.b, %a_b, !dbg !6
  ret i32 %"7"
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a \22b\22.cl", directory: "C:\\")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sum", scope: !1, file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{!5, !5, !5})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocation(line: 2, column: 3, scope: !3)
