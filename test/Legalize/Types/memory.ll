; An access touches exactly the bytes that it did, and keeps what is known of it.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

; The optimiser of LLVM 19 has no SPIR-V target to take a layout from.
target datalayout = "e-i64:64"
target triple = "spir64"

; CHECK-LABEL: @seven_bytes(
; CHECK: load i32, ptr %from, align 8, !nontemporal !0{{$}}
; CHECK: %[[AT4:.+]] = getelementptr inbounds i8, ptr %from, i64 4
; CHECK: load i16, ptr %[[AT4]], align 4, !nontemporal !0{{$}}
; CHECK: %[[AT6:.+]] = getelementptr inbounds i8, ptr %from, i64 6
; CHECK: load i8, ptr %[[AT6]], align 2, !nontemporal !0{{$}}
; CHECK-NOT: load
; CHECK: store volatile i32 %{{.+}}, ptr %to, align 1
; CHECK: store volatile i16 %{{.+}}, align 1
; CHECK: store volatile i8 %{{.+}}, align 1
; CHECK-NEXT: ret void
define spir_func void @seven_bytes(ptr %from, ptr %to) {
  %x = load i56, ptr %from, align 8, !nontemporal !0, !range !1
  store volatile i56 %x, ptr %to, align 1
  ret void
}

; Elements are as far apart as their allocation size.
; CHECK-LABEL: @strides(
; CHECK: %slot = alloca [3 x [2 x i64]], align 8
; CHECK: %[[OFFSET:.+]] = mul i64 %i, 16
; CHECK: %element = getelementptr inbounds i8, ptr %slot, i64 %[[OFFSET]]
; CHECK: %later = getelementptr i8, ptr %element, i64 4
define spir_func ptr @strides(i64 %i) {
  %slot = alloca [3 x i65], align 8
  %element = getelementptr inbounds [3 x i65], ptr %slot, i64 0, i64 %i
  %later = getelementptr i24, ptr %element, i32 1
  ret ptr %later
}

; An aggregate is moved whole, however long it is.
; CHECK-LABEL: @whole(
; CHECK-NEXT: %all = load [1000 x i32], ptr %from
; CHECK-NEXT: store [1000 x i32] %all, ptr %to
; CHECK-NEXT: store [100000000 x i8] zeroinitializer, ptr %from
define spir_func void @whole(ptr %from, ptr %to) {
  %all = load [1000 x i24], ptr %from
  store [1000 x i24] %all, ptr %to
  store [100000000 x i1] zeroinitializer, ptr %from
  ret void
}

!0 = !{i32 1}
!1 = !{i56 0, i56 1000}
