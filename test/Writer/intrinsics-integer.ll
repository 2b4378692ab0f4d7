; These intrinsics have an instruction in OpenCL.std. Their flags are no operands.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

target triple = "spir64"

define spir_func void @f(i32 %a, i32 %b) {
  ; SPV: OpExtInst %uint %{{[^ ]+}} s_abs %a{{$}}
  ; IR: = call spir_func i32 @_Z3absi(i32 %a)
  call i32 @llvm.abs.i32(i32 %a, i1 false)
  ; SPV: OpExtInst %uint %{{[^ ]+}} clz %a{{$}}
  ; IR: = call spir_func i32 @_Z3clzi(i32 %a)
  call i32 @llvm.ctlz.i32(i32 %a, i1 false)
  ; SPV: OpExtInst %uint %{{[^ ]+}} ctz %a{{$}}
  ; IR: = call spir_func i32 @_Z3ctzi(i32 %a)
  call i32 @llvm.cttz.i32(i32 %a, i1 false)
  ; SPV: {{popcount|OpBitCount %uint}} %a{{$}}
  ; IR: = call spir_func i32 @_Z8popcounti(i32 %a)
  call i32 @llvm.ctpop.i32(i32 %a)
  ; SPV: OpExtInst %uint %{{[^ ]+}} s_min %a %b{{$}}
  ; IR: = call spir_func i32 @_Z3minii(i32 %a, i32 %b)
  call i32 @llvm.smin.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} u_min %a %b{{$}}
  ; IR: = call spir_func i32 @_Z3minjj(i32 %a, i32 %b)
  call i32 @llvm.umin.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} s_max %a %b{{$}}
  ; IR: = call spir_func i32 @_Z3maxii(i32 %a, i32 %b)
  call i32 @llvm.smax.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} u_max %a %b{{$}}
  ; IR: = call spir_func i32 @_Z3maxjj(i32 %a, i32 %b)
  call i32 @llvm.umax.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} s_add_sat %a %b{{$}}
  ; IR: = call spir_func i32 @_Z7add_satii(i32 %a, i32 %b)
  call i32 @llvm.sadd.sat.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} u_add_sat %a %b{{$}}
  ; IR: = call spir_func i32 @_Z7add_satjj(i32 %a, i32 %b)
  call i32 @llvm.uadd.sat.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} s_sub_sat %a %b{{$}}
  ; IR: = call spir_func i32 @_Z7sub_satii(i32 %a, i32 %b)
  call i32 @llvm.ssub.sat.i32(i32 %a, i32 %b)
  ; SPV: OpExtInst %uint %{{[^ ]+}} u_sub_sat %a %b{{$}}
  ; IR: = call spir_func i32 @_Z7sub_satjj(i32 %a, i32 %b)
  call i32 @llvm.usub.sat.i32(i32 %a, i32 %b)
  ret void
}
