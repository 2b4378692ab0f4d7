; Assembly keeps its text, its constraints, its side effects, and the types of
; the operands that it takes through memory.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_inline_assembly -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: not llvm-spirv %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: sed 's/asm sideeffect/asm inteldialect/' %s | not llvm-spirv --spirv-ext=+all -o %t.spv 2>&1 | FileCheck %s --check-prefix=DIALECT

; SPV: OpDecorate %[[PUT:.+]] SideEffectsINTEL
; SPV: %[[TARGET:.+]] = OpAsmTargetINTEL "spir64"
; SPV: %[[SPLIT:.+]] = OpAsmINTEL %{{.+}} %[[TARGET]] "split $0 $1 $2" "=r,=r,r"
; SPV: %[[PUT]] = OpAsmINTEL %void %{{.+}} %[[TARGET]] "put $0 $1" "=*m,r,~{memory}"
; SPV: %a = OpAsmCallINTEL %{{.+}} %[[SPLIT]] %x
; SPV: %b = OpAsmCallINTEL %{{.+}} %[[SPLIT]] %x
; IR: %a = call { i32, float } asm "split $0 $1 $2", "=r,=r,r"(i64 %x)
; IR: call void asm sideeffect "put $0 $1", "=*m,r,~{memory}"(ptr elementtype(double) %{{.+}}, i64 %x)
; OFF: error: {{.*}}--spirv-ext=+SPV_INTEL_inline_assembly
; DIALECT: error: SPIR-V cannot mark assembly as

target triple = "spir64"

define spir_func void @f(i64 %x, ptr %p) {
  %a = call { i32, float } asm "split $0 $1 $2", "=r,=r,r"(i64 %x)
  %b = call { i32, float } asm "split $0 $1 $2", "=r,=r,r"(i64 %x)
  call void asm sideeffect "put $0 $1", "=*m,r,~{memory}"(ptr elementtype(double) %p, i64 %x)
  ret void
}
