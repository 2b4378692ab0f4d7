; A constructor stays with the kernel that is chosen. The variables that go leave
; the debug information too.

; RUN: llvm-spirv --spirv-retarget --spirv-kernel=test %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --implicit-check-not=unused
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s --check-prefix=IR
; CHECK: OpExecutionMode %{{.+}} Initializer
; IR: store i32 7

target triple = "spir64"
@seed = addrspace(1) global i32 0
@unused = addrspace(1) global i32 0, !dbg !3

define spir_kernel void @start() {
  store i32 7, ptr addrspace(1) @seed
  ret void
}

define spir_kernel void @test(ptr addrspace(1) %out) {
  %value = load i32, ptr addrspace(1) @seed
  store i32 %value, ptr addrspace(1) %out
  ret void
}

!spirv.ExecutionMode = !{!0}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!5}
!0 = !{ptr @start, i32 33}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug, globals: !{!3})
!2 = !DIFile(filename: "a.c", directory: "")
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "unused", scope: !1, file: !2, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed), isDefinition: true)
!5 = !{i32 2, !"Debug Info Version", i32 3}
