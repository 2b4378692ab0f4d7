; Every new instruction has a location, and variables follow their values.

; RUN: opt -load-pass-plugin %plugin -S %s -o %t.ll \
; RUN:   -passes=debugify,spirv-legalize-types,check-debugify 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REPORT --implicit-check-not=WARNING:\ {{[IM]}}
; RUN: FileCheck %s < %t.ll

; REPORT: CheckModuleDebugify: PASS

target triple = "spir64"

; CHECK-LABEL: @variables(
; CHECK: #dbg_value(i32 %narrow, ![[#]], !DIExpression(),
; CHECK: #dbg_value(i64 %wide.0, ![[WIDE:[0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 64),
; CHECK: #dbg_value(i64 %wide.1, ![[WIDE]], !DIExpression(DW_OP_LLVM_fragment, 64, 64),
; CHECK: #dbg_value(<4 x float> %long.0, ![[LONG:[0-9]+]], !DIExpression(DW_OP_LLVM_fragment, 0, 128),
; CHECK: #dbg_value(float %long.1, ![[LONG]], !DIExpression(DW_OP_LLVM_fragment, 128, 32),
define spir_func i24 @variables(i24 %x, ptr %p) {
  %narrow = mul i24 %x, %x
  %wide = load i128, ptr %p
  store volatile i128 %wide, ptr %p
  %long = load <5 x float>, ptr %p
  store volatile <5 x float> %long, ptr %p
  ret i24 %narrow
}
