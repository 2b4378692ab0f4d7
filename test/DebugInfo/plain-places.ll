; Scopes, places and values that spirv-val refuses have plainer forms.

; DEFINE: %{flags} =
; DEFINE: %{trip} = llvm-spirv %{flags} %s -o %t.spv && \
; DEFINE:   llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s

; RUN: %{trip} --check-prefixes=ALL --implicit-check-not=discriminator
; RUN: spirv-val %t.spv
; REDEFINE: %{flags} = --spirv-debug-info-version=nonsemantic-shader-100
; RUN: %{trip} --check-prefixes=ALL --implicit-check-not=discriminator
; RUN: spirv-val %t.spv
; REDEFINE: %{flags} = --spirv-allow-extra-debug-types --spirv-ext=+SPV_INTEL_debug_module
; RUN: %{trip} --check-prefixes=ALL,EXACT
; REDEFINE: %{flags} = --spirv-debug-info-version=nonsemantic-shader-200
; RUN: %{trip} --check-prefixes=ALL,EXACT
; RUN: llvm-spirv -to-text -S %t.spv -o - | FileCheck %s --check-prefix=MODULE

; ALL-DAG: !DIGlobalVariableExpression({{.*}}DW_OP_constu, 42, DW_OP_stack_value
; ALL-DAG: !DIGlobalVariable(name: "answer", {{.*}}line: 800,
; A function's parent is never a module.
; ALL-DAG: !DISubprogram(name: "f", scope: null,
; ALL-DAG: !DILocation(line: 2, column: 3,
; ALL-DAG: !DILocation(line: 2, column: 70,
; ALL-DAG: !DILocation(line: 900, column: 1,
; EXACT-DAG: !DILexicalBlockFile({{.*}}discriminator: 2)
; MODULE: OpString "physics"

target triple = "spir64"

define spir_func void @f(ptr %p) !dbg !3 {
  store i32 1, ptr %p, !dbg !DILocation(line: 2, column: 3, scope: !5)
  store i32 2, ptr %p, !dbg !DILocation(line: 2, column: 70, scope: !3)
  ret void, !dbg !DILocation(line: 900, column: 1, scope: !3)
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug, globals: !{!6})
!1 = !DIFile(filename: "a.c", directory: "/src", source: "void f() {\0A  g();\0A}\0A")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !DIModule(scope: null, name: "physics"), file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DILexicalBlockFile(scope: !3, file: !1, discriminator: 2)
!6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression(DW_OP_constu, 42, DW_OP_stack_value))
!7 = distinct !DIGlobalVariable(name: "answer", scope: !0, file: !1, line: 800, type: !8, isLocal: true, isDefinition: true)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
