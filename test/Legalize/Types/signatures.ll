; Parameters and results are passed in their storage types.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

; The spare bits are ignored on the way in, and filled as promised on the way out.
; CHECK-LABEL: define spir_func signext i32 @narrow(i32 zeroext %x)
; CHECK-NEXT: %[[X:.+]] = and i32 %x, 16777215
; CHECK-NEXT: %[[UP:.+]] = shl i32 %[[X]], 8
; CHECK-NEXT: %[[FILLED:.+]] = ashr i32 %[[UP]], 8
; CHECK-NEXT: ret i32 %[[FILLED]]
define spir_func signext i24 @narrow(i24 zeroext range(i24 0, 9) %x) {
  ret i24 %x
}

; CHECK-LABEL: define spir_func void @caller(ptr byval({ i8, i8 }) align 1 %p)
; CHECK: call spir_func void @imported(ptr sret([2 x i64]) %p, i8 signext -1, [2 x <4 x i16>] zeroinitializer)
; CHECK: call spir_func void @caller(ptr byval({ i8, i8 }) align 1 %p)
define spir_func void @caller(ptr byval({ i1, i8 }) %p) {
  call spir_func void @imported(ptr sret(i128) %p, i3 signext -1, <5 x i16> zeroinitializer)
  call spir_func void @caller(ptr byval({ i1, i8 }) %p)
  ret void
}

; CHECK: declare spir_func void @imported(ptr sret([2 x i64]), i8 signext, [2 x <4 x i16>])
declare spir_func void @imported(ptr sret(i128), i3 signext, <5 x i16> noundef)

; The host passes bytes, so a kernel takes no Boolean.
; It takes aggregates byval.
; CHECK-LABEL: define spir_kernel void @kernel(ptr addrspace(1) %out, i8 %flag, ptr byval({ [2 x i64] }) align 8 %x) #0 !reqd_work_group_size !0
; CHECK-NEXT: trunc i8 %flag to i1
; CHECK-NEXT: load [2 x i64], ptr %x, align 8
define spir_kernel void @kernel(ptr addrspace(1) %out, i1 %flag, i128 %x) memory(argmem: write) !reqd_work_group_size !0 {
  %r = select i1 %flag, i128 %x, i128 0
  store i128 %r, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: @calls_kernel(
; CHECK-NEXT: %argument = alloca { [2 x i64] }, align 8
; CHECK-NEXT: store [2 x i64] [i64 5, i64 0], ptr %argument, align 8
; CHECK-NEXT: call spir_func void @kernel(ptr addrspace(1) %out, i8 1, ptr byval({ [2 x i64] }) align 8 %argument)
define spir_func void @calls_kernel(ptr addrspace(1) %out) {
  call spir_func void @kernel(ptr addrspace(1) %out, i1 true, i128 5)
  ret void
}

; CHECK: attributes #0 = { memory(argmem: readwrite) }

!0 = !{i32 1, i32 1, i32 1}
