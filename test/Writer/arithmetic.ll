; Each operator has one instruction. Both remainders have the sign of the
; dividend, so neither is a modulo.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(i32 %a, i32 %b, float %x, float %y) {
  ; SPV: OpIAdd %uint %a %b
  ; IR: = add i32 %a, %b
  add i32 %a, %b
  ; SPV: OpISub %uint %a %b
  ; IR: = sub i32 %a, %b
  sub i32 %a, %b
  ; SPV: OpIMul %uint %a %b
  ; IR: = mul i32 %a, %b
  mul i32 %a, %b
  ; SPV: OpUDiv %uint %a %b
  ; IR: = udiv i32 %a, %b
  udiv i32 %a, %b
  ; SPV: OpSDiv %uint %a %b
  ; IR: = sdiv i32 %a, %b
  sdiv i32 %a, %b
  ; SPV: OpUMod %uint %a %b
  ; IR: = urem i32 %a, %b
  urem i32 %a, %b
  ; SPV: OpSRem %uint %a %b
  ; IR: = srem i32 %a, %b
  srem i32 %a, %b
  ; SPV: OpShiftLeftLogical %uint %a %b
  ; IR: = shl i32 %a, %b
  shl i32 %a, %b
  ; SPV: OpShiftRightLogical %uint %a %b
  ; IR: = lshr i32 %a, %b
  lshr i32 %a, %b
  ; SPV: OpShiftRightArithmetic %uint %a %b
  ; IR: = ashr i32 %a, %b
  ashr i32 %a, %b
  ; SPV: OpBitwiseAnd %uint %a %b
  ; IR: = and i32 %a, %b
  and i32 %a, %b
  ; SPV: OpBitwiseOr %uint %a %b
  ; IR: = or i32 %a, %b
  or i32 %a, %b
  ; SPV: OpBitwiseXor %uint %a %b
  ; IR: = xor i32 %a, %b
  xor i32 %a, %b
  ; SPV: OpFAdd %float %x %y
  ; IR: = fadd float %x, %y
  fadd float %x, %y
  ; SPV: OpFSub %float %x %y
  ; IR: = fsub float %x, %y
  fsub float %x, %y
  ; SPV: OpFMul %float %x %y
  ; IR: = fmul float %x, %y
  fmul float %x, %y
  ; SPV: OpFDiv %float %x %y
  ; IR: = fdiv float %x, %y
  fdiv float %x, %y
  ; SPV: OpExtInst %float %{{.+}} fmod %x %y
  ; IR: = call spir_func float @_Z4fmodff(float %x, float %y)
  frem float %x, %y
  ; SPV: OpFNegate %float %x
  ; IR: = fneg float %x
  fneg float %x
  ret void
}
