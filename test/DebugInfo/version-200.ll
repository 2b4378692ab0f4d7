; What only version 200 can say: Fortran's modules, arrays and strings, and
; every kind of template parameter. The other formats stay valid without them.

; RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-200 %s -o %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefixes=ALL,FULL
; RUN: llvm-spirv --spirv-debug-info-version=nonsemantic-shader-100 %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=ALL
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=ALL
; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_debug_module %s -o %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=MODULE

; FULL-DAG: !DICompileUnit(language: DW_LANG_Fortran95, {{.*}}producer: "a compiler"
; FULL-DAG: !DIModule(scope: null, name: "physics",
; FULL-DAG: !DIImportedEntity(tag: DW_TAG_imported_module,
; FULL-DAG: DW_TAG_array_type, {{.*}}dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref)
; FULL-DAG: !DISubrange(lowerBound: -3, upperBound: !{{[0-9]+}})
; FULL-DAG: !DIStringType(name: "text", stringLength: !{{[0-9]+}}
; FULL-DAG: !DINamespace(name: "v1", scope: null, exportSymbols: true)
; FULL-DAG: tag: DW_TAG_GNU_template_parameter_pack, name: "Ts"
; FULL-DAG: tag: DW_TAG_GNU_template_template_param, name: "C", value: !"list"
; FULL-DAG: targetFuncName: "real"
; ALL-DAG: !DITemplateTypeParameter(name: "Element", type:
; ALL-DAG: !DIDerivedType(tag: DW_TAG_ptr_to_member_type,
; ALL-DAG: !DILocalVariable(name: "grid",

; MODULE-DAG: !DIModule(scope: null, name: "physics", {{.*}}line: 2)
; MODULE-DAG: !DIImportedEntity(tag: DW_TAG_imported_module, {{.*}}line: 5)

target triple = "spir64"

define spir_func void @f() !dbg !3 {
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, producer: "a compiler", emissionKind: FullDebug, imports: !{!5})
!1 = !DIFile(filename: "a.f90", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !DINamespace(name: "v1", scope: null, exportSymbols: true), file: !1, line: 7, type: !4, spFlags: DISPFlagDefinition, unit: !0, templateParams: !{!13, !14}, retainedNodes: !{!7, !8, !11, !15}, targetFuncName: "real")
!4 = !DISubroutineType(types: !{null})
!5 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !DIModule(scope: null, name: "physics", file: !1, line: 2), file: !1, line: 5)
!6 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!7 = !DILocalVariable(name: "n", scope: !3, type: !6)
!8 = !DILocalVariable(name: "grid", scope: !3, type: !9)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, elements: !{!10}, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!10 = !DISubrange(lowerBound: -3, upperBound: !7)
!11 = !DILocalVariable(name: "s", scope: !3, type: !DIStringType(name: "text", stringLength: !7))
!13 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Ts", value: !{!DITemplateTypeParameter(name: "Element", type: !6)})
!14 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "C", value: !"list")
!15 = !DILocalVariable(name: "m", scope: !3, type: !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !6, size: 64, extraData: !16))
!16 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 8, elements: !{})
