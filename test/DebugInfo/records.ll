; A record that the format cannot say ends the variable's value, and none adds a
; capability to the module.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=Float64
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefixes=IR,PLAIN
; RUN: llvm-spirv --spirv-allow-extra-diexpressions %s -o %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefixes=IR,EXTRA

; SPV: DebugInlinedAt 9

target triple = "spir64"

define spir_func i32 @f(i32 %a, i32 %b, ptr %p, i1 %c) !dbg !3 {
entry:
  ; IR: #dbg_value(i32 %a, [[X:![0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 32, 32),
    #dbg_value(i32 %a, !6, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !8)
  ; IR-NEXT: #dbg_value(i64 4607182418800017408, [[X]], !DIExpression(),
    #dbg_value(double 1.0, !6, !DIExpression(), !8)
  ; PLAIN-NEXT: #dbg_value(i32 {{undef|poison}}, [[X]], !DIExpression(),
  ; EXTRA-NEXT: #dbg_value(i32 %a, [[X]], !DIExpression(DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value),
    #dbg_value(i32 %a, !6, !DIExpression(DW_OP_constu, 3, DW_OP_mul, DW_OP_stack_value), !8)
  ; PLAIN-NEXT: #dbg_value(i32 %a, [[X]], !DIExpression(DW_OP_constu, 5, DW_OP_plus, DW_OP_stack_value),
  ; EXTRA-NEXT: #dbg_value(!DIArgList(i32 %a), [[X]], !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_constu, 5, DW_OP_plus,
    #dbg_value(!DIArgList(i32 %a, i32 5), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !8)
  ; IR-NEXT: #dbg_value(i32 {{undef|poison}}, [[X]], !DIExpression(DW_OP_LLVM_fragment, 0, 32),
    #dbg_value(!DIArgList(i32 %a, i32 %b), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 32), !8)
  %q = load ptr, ptr %p, !dbg !8
  ; IR: #dbg_value(ptr %{{.+}}, [[X]], !DIExpression(DW_OP_deref),
    #dbg_declare(ptr %q, !6, !DIExpression(), !8)
  ; IR-NEXT: #dbg_value(ptr %{{.+}}, [[X]], !DIExpression(DW_OP_deref),
    #dbg_declare(ptr %q, !6, !DIExpression(DW_OP_constu, 0, DW_OP_swap, DW_OP_xderef), !8)
  br i1 %c, label %then, label %end, !dbg !8
then:
  ; IR: %sum = add i32 %a, %b, !dbg [[INLINED:![0-9]+]]
  %sum = add i32 %a, %b, !dbg !10
  br label %end
end:
  ; The sum does not dominate this.
  ; IR: #dbg_value(i32 {{undef|poison}}, [[X]],
    #dbg_value(i32 %sum, !6, !DIExpression(), !8)
  ; IR-NEXT: ret i32 %a{{$}}
  ret i32 %a
}

; IR: [[INLINED]] = !DILocation(line: 2, column: 4, scope: !{{[0-9]+}}, inlinedAt:

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.cl", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 7, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!6 = !DILocalVariable(name: "x", scope: !3, file: !1, line: 8, type: !7)
!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!8 = !DILocation(line: 9, column: 1, scope: !3)
!9 = distinct !DISubprogram(name: "g", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DILocation(line: 2, column: 4, scope: !9, inlinedAt: !8)
