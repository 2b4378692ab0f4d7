; Alias scopes are hints: they travel with the extension, and are left out
; without it. A promise that holds for one iteration of a loop is never written.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_memory_access_aliasing -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s --check-prefix=OFF --implicit-check-not=INTEL

; SPV: %[[DOMAIN:.+]] = OpAliasDomainDeclINTEL
; SPV: %[[A:.+]] = OpAliasScopeDeclINTEL %[[DOMAIN]]
; SPV: %[[AS:.+]] = OpAliasScopeListDeclINTEL %[[A]]
; SPV: %[[B:.+]] = OpAliasScopeDeclINTEL %[[DOMAIN]]
; SPV: %[[BS:.+]] = OpAliasScopeListDeclINTEL %[[B]]
; SPV: OpDecorateId %{{.+}} NoAliasINTEL %[[AS]]
; SPV: %x = OpLoad %uint %p Aligned|AliasScopeINTELMask|NoAliasINTELMask 4 %[[AS]] %[[BS]]
; SPV: OpStore %q %x Aligned|AliasScopeINTELMask 4 %[[BS]]
; SPV: OpStore %p %x Aligned 4{{$}}
; IR: load i32, ptr %p, align 4, !alias.scope ![[AS:[0-9]+]], !noalias ![[BS:[0-9]+]]
; IR: store i32 %x, ptr %q, align 4, !alias.scope ![[BS]]
; IR: call spir_func void @other(){{.*}}, !noalias ![[AS]]
; IR: ![[AS]] = !{![[A:[0-9]+]]}
; IR: ![[A]] = distinct !{![[A]], ![[DOMAIN:[0-9]+]]}
; IR: ![[BS]] = !{![[B:[0-9]+]]}
; IR: ![[B]] = distinct !{![[B]], ![[DOMAIN]]}
; OFF: %x = OpLoad %uint %p Aligned 4{{$}}

target triple = "spir64"

declare spir_func void @other()

define internal spir_func void @f(ptr %p, ptr %q, i1 %again) {
  %x = load i32, ptr %p, !alias.scope !{!1}, !noalias !{!2}
  store i32 %x, ptr %q, !alias.scope !{!2}
  call spir_func void @other(), !noalias !{!1}
  br label %loop
loop:
  call void @llvm.experimental.noalias.scope.decl(metadata !{!3})
  store i32 %x, ptr %p, !noalias !{!3}
  br i1 %again, label %loop, label %done
done:
  ret void
}

define spir_func void @caller(ptr %a, ptr %b) {
  call spir_func void @f(ptr %a, ptr %b, i1 false)
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = distinct !{!2, !0}
!3 = distinct !{!3, !0}
