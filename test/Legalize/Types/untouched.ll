; Legal IR comes out as it went in.

; RUN: opt -S %s -o %t.before
; RUN: %legalize-types %s -o %t.after
; RUN: diff %t.before %t.after

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

%opaque = type opaque
%record = type { i8, <3 x float>, target("spirv.Event"), [2 x bfloat] }

@imported = external addrspace(1) global %opaque
@__spirv_BuiltInDeviceBarrierValidINTEL = external addrspace(1) global i1

define spir_func { bfloat, i1 } @f(ptr %p, <4 x i1> %mask, target("spirv.Event") %event) {
  %token = call token @llvm.experimental.convergence.anchor()
  %slot = alloca %record
  %field = getelementptr %record, ptr %slot, i32 0, i32 2
  store target("spirv.Event") %event, ptr %field
  %valid = load i1, ptr addrspace(1) @__spirv_BuiltInDeviceBarrierValidINTEL
  %lane = extractelement <4 x i1> %mask, i32 1
  %same = icmp eq i1 %valid, %lane
  %pair = insertvalue { bfloat, i1 } poison, i1 %same, 1
  ret { bfloat, i1 } %pair
}
