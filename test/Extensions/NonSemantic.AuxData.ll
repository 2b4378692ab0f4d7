; On request, attributes and metadata survive a round trip.

; RUN: llvm-spirv %s --spirv-preserve-auxdata -o %t.spv 2>&1 | FileCheck %s --check-prefix=WARN
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-preserve-auxdata %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; Each direction has to be asked.
; RUN: llvm-spirv %s -o - | spirv-dis | not grep AuxData
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | not grep colour

; Without the extension, the set needs SPIR-V 1.6.
; RUN: llvm-spirv %s --spirv-preserve-auxdata --spirv-ext=-all -o - | spirv-dis | grep 'Version: 1.6'
; RUN: not llvm-spirv %s --spirv-preserve-auxdata --spirv-ext=-all --spirv-max-version=1.5 -o %t.off.spv 2>&1 | FileCheck %s --check-prefix=OFF
; OFF: --spirv-ext=+SPV_KHR_non_semantic_info

; WARN: !nested of 'f' is not preserved

; SPV: OpExtension "SPV_KHR_non_semantic_info"
; SPV: %[[SET:.+]] = OpExtInstImport "NonSemantic.AuxData"
; SPV-DAG: %[[COLOUR:.+]] = OpString "colour"
; SPV-DAG: %[[RED:.+]] = OpString "red"
; SPV-DAG: %[[ORIGIN:.+]] = OpString "origin"
; SPV: OpExtInst %void %[[SET]] 1 %f %[[COLOUR]] %[[RED]]
; SPV: OpExtInst %void %[[SET]] 0 %f %[[ORIGIN]] %[[RED]] %ulong_12
; SPV: OpExtInst %void %[[SET]] 3 %g %[[COLOUR]]{{$}}
; SPV: OpExtInst %void %[[SET]] 2 %g %[[ORIGIN]]{{$}}

; IR: @g = {{.*}} !origin ![[EMPTY:[0-9]+]] #[[G:[0-9]+]]
; IR: @f() #[[F:[0-9]+]] !origin ![[ORIGIN:[0-9]+]] {
; IR-DAG: #[[G]] = { "colour" }
; IR-DAG: #[[F]] = { cold {{.*}} "colour"="red" }
; IR-DAG: ![[EMPTY]] = !{}
; IR-DAG: ![[ORIGIN]] = !{!"red", i64 12}

target triple = "spir64"

@g = addrspace(1) global i32 1, !origin !{} "colour"

define spir_func void @f() cold "colour"="red" !origin !{!"red", i64 12} !nested !{!{}} {
  ret void
}
