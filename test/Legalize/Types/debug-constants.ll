; A function whose only illegal types are in debug records. They never fail it.

; RUN: %legalize-types %s | FileCheck %s

target triple = "spir64"

; CHECK: #dbg_value(i64 5, ![[VAR:[0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 64),
; CHECK-NEXT: #dbg_value(i64 1, ![[VAR]], !DIExpression(DW_OP_LLVM_fragment, 64, 64),
; CHECK-NEXT: #dbg_value(i32 poison, ![[VAR]], !DIExpression(),
; CHECK-NEXT: #dbg_value(i32 poison, ![[VAR]], !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value),
; CHECK-NEXT: ret void
define spir_func void @f() !dbg !3 {
    #dbg_value(i128 18446744073709551621, !4, !DIExpression(), !6)
    #dbg_value(fp128 0xL00000000000000000000000000000000, !4, !DIExpression(), !6)
    #dbg_value(i128 5, !4, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !6)
  ret void, !dbg !6
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "x", scope: !3, type: !5)
!5 = !DIBasicType(name: "__int128", size: 128, encoding: DW_ATE_signed)
!6 = !DILocation(line: 1, scope: !3)
