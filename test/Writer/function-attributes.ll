; A function that reads memory is Pure, and one that touches none is Const,
; unless it is convergent: a consumer may merge calls to either.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %always = OpFunction %void Inline
; SPV: %never = OpFunction %void DontInline
; SPV: %reads = OpFunction %void Pure
; SPV: %computes = OpFunction %void Const
; SPV: %votes = OpFunction %void None
; IR: @always() #[[ALWAYS:[0-9]+]]
; IR: @never() #[[NEVER:[0-9]+]]
; IR: @reads() #[[READS:[0-9]+]]
; IR-DAG: attributes #[[ALWAYS]] = { alwaysinline
; IR-DAG: attributes #[[NEVER]] = {{{.*}}noinline
; IR-DAG: attributes #[[READS]] = {{{.*}}memory(read)

target triple = "spir64"

define spir_func void @always() alwaysinline { ret void }
define spir_func void @never() noinline { ret void }
define spir_func void @reads() willreturn memory(read) { ret void }
define spir_func void @computes() willreturn memory(none) { ret void }
define spir_func void @votes() convergent willreturn memory(none) { ret void }
