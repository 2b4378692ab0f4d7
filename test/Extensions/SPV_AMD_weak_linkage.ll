; A definition that another module may replace stays so, if the extension is
; named. spirv-val does not know it.

; DEFINE: %{allow} = --spirv-ext=+SPV_AMD_weak_linkage
; RUN: llvm-spirv %{allow} -S %s -o %t.spvasm
; RUN: FileCheck %s --check-prefix=SPV < %t.spvasm
; RUN: llvm-spirv -r -S %t.spvasm -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv --spirv-ext=+all %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=ALL --implicit-check-not=AMD

; SPV: OpCapability WeakLinkageAMD
; SPV-DAG: "level" WeakAMD
; SPV-DAG: "tentative" WeakAMD
; SPV-DAG: "fallback" WeakAMD
; SPV-DAG: "inline" WeakAMD
; SPV-DAG: "odr" WeakAMD

; The kernel has to reach these two by another way than their symbols. It would
; miss a replacement, so none may be linked in.
; SPV-DAG: "traps" Export
; SPV-DAG: "second_name" Export

; IR: @level = weak addrspace(1) global i32 3
; IR: define weak spir_func i32 @fallback()
; IR: call spir_func i32 @fallback()

; ALL-DAG: "level" Export
; ALL-DAG: "odr" LinkOnceODR

target triple = "spir64"

@level = weak addrspace(1) global i32 3
@tentative = common addrspace(1) global i32 0
@second_name = weak alias i32 (), ptr @plain

define weak spir_func i32 @fallback() {
  ret i32 1
}

define linkonce spir_func i32 @inline() {
  ret i32 2
}

define weak_odr spir_func i32 @odr() {
  ret i32 3
}

define spir_func i32 @plain() {
  ret i32 4
}

define weak spir_func void @traps() {
  call void @llvm.trap()
  unreachable
}

define spir_kernel void @k() {
  %a = call spir_func i32 @fallback()
  %b = call spir_func i32 @second_name()
  call spir_func void @traps()
  ret void
}
