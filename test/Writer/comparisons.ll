; Each predicate has one instruction.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(i32 %a, i32 %b, <2 x float> %x, <2 x float> %y) {
  ; SPV: OpIEqual %bool %a %b
  ; IR: = icmp eq i32 %a, %b
  icmp eq i32 %a, %b
  ; SPV: OpINotEqual %bool %a %b
  ; IR: = icmp ne i32 %a, %b
  icmp ne i32 %a, %b
  ; SPV: OpUGreaterThan %bool %a %b
  ; IR: = icmp ugt i32 %a, %b
  icmp ugt i32 %a, %b
  ; SPV: OpUGreaterThanEqual %bool %a %b
  ; IR: = icmp uge i32 %a, %b
  icmp uge i32 %a, %b
  ; SPV: OpULessThan %bool %a %b
  ; IR: = icmp ult i32 %a, %b
  icmp ult i32 %a, %b
  ; SPV: OpULessThanEqual %bool %a %b
  ; IR: = icmp ule i32 %a, %b
  icmp ule i32 %a, %b
  ; SPV: OpSGreaterThan %bool %a %b
  ; IR: = icmp sgt i32 %a, %b
  icmp sgt i32 %a, %b
  ; SPV: OpSGreaterThanEqual %bool %a %b
  ; IR: = icmp sge i32 %a, %b
  icmp sge i32 %a, %b
  ; SPV: OpSLessThan %bool %a %b
  ; IR: = icmp slt i32 %a, %b
  icmp slt i32 %a, %b
  ; SPV: OpSLessThanEqual %bool %a %b
  ; IR: = icmp sle i32 %a, %b
  icmp sle i32 %a, %b
  ; SPV: OpFOrdEqual %v2bool %x %y
  ; IR: = fcmp oeq <2 x float> %x, %y
  fcmp oeq <2 x float> %x, %y
  ; SPV: OpFOrdNotEqual %v2bool %x %y
  ; IR: = fcmp one <2 x float> %x, %y
  fcmp one <2 x float> %x, %y
  ; SPV: OpFOrdGreaterThan %v2bool %x %y
  ; IR: = fcmp ogt <2 x float> %x, %y
  fcmp ogt <2 x float> %x, %y
  ; SPV: OpFOrdGreaterThanEqual %v2bool %x %y
  ; IR: = fcmp oge <2 x float> %x, %y
  fcmp oge <2 x float> %x, %y
  ; SPV: OpFOrdLessThan %v2bool %x %y
  ; IR: = fcmp olt <2 x float> %x, %y
  fcmp olt <2 x float> %x, %y
  ; SPV: OpFOrdLessThanEqual %v2bool %x %y
  ; IR: = fcmp ole <2 x float> %x, %y
  fcmp ole <2 x float> %x, %y
  ; SPV: OpFUnordEqual %v2bool %x %y
  ; IR: = fcmp ueq <2 x float> %x, %y
  fcmp ueq <2 x float> %x, %y
  ; SPV: OpFUnordNotEqual %v2bool %x %y
  ; IR: = fcmp une <2 x float> %x, %y
  fcmp une <2 x float> %x, %y
  ; SPV: OpFUnordGreaterThan %v2bool %x %y
  ; IR: = fcmp ugt <2 x float> %x, %y
  fcmp ugt <2 x float> %x, %y
  ; SPV: OpFUnordGreaterThanEqual %v2bool %x %y
  ; IR: = fcmp uge <2 x float> %x, %y
  fcmp uge <2 x float> %x, %y
  ; SPV: OpFUnordLessThan %v2bool %x %y
  ; IR: = fcmp ult <2 x float> %x, %y
  fcmp ult <2 x float> %x, %y
  ; SPV: OpFUnordLessThanEqual %v2bool %x %y
  ; IR: = fcmp ule <2 x float> %x, %y
  fcmp ule <2 x float> %x, %y
  ; SPV: OpOrdered %v2bool %x %y
  ; IR: = fcmp ord <2 x float> %x, %y
  fcmp ord <2 x float> %x, %y
  ; SPV: OpUnordered %v2bool %x %y
  ; IR: = fcmp uno <2 x float> %x, %y
  fcmp uno <2 x float> %x, %y
  ret void
}
