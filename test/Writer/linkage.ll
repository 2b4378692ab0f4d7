; Imports go first. LinkOnceODR is used only where its extension is allowed.

; RUN: llvm-spirv %s --spirv-ext=+SPV_KHR_linkonce_odr -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s --check-prefix=CORE

; SPV: OpExtension "SPV_KHR_linkonce_odr"
; SPV: OpDecorate %imported LinkageAttributes "imported" Import
; SPV: OpDecorate %exported LinkageAttributes "exported" Export
; SPV: OpDecorate %inline LinkageAttributes "inline" LinkOnceODR
; SPV-NOT: LinkageAttributes
; SPV: %imported = OpFunction
; SPV-NEXT: OpFunctionEnd
; SPV: %exported = OpFunction
; IR-DAG: define spir_func void @exported()
; IR-DAG: define linkonce_odr spir_func void @inline()
; IR-DAG: define internal spir_func void @hidden()
; IR-DAG: declare spir_func void @imported()

; CORE-NOT: OpExtension
; CORE: OpDecorate %inline LinkageAttributes "inline" Export

target triple = "spir64"

define spir_func void @exported() {
  call spir_func void @imported()
  call spir_func void @inline()
  call spir_func void @hidden()
  ret void
}

define linkonce_odr spir_func void @inline() {
  ret void
}

define internal spir_func void @hidden() {
  ret void
}

declare spir_func void @imported()
