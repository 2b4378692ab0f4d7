; Members stay at their offsets when their types change, and when the module's
; data layout is not the one that consumers use. Here an i64 is aligned to four.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %run-kernel %s --routes=original,device,host
; in:  i32 1 7 8 9 10 11 12 13
; out: i32 9 10 11 12 5 0 6 0 0x30201 0 1 0 20 30 40 50

target datalayout = "e-i64:32-G1"
target triple = "spir64"

; CHECK-DAG: %record.stored = type <{ i32, i64 }>
; CHECK-DAG: %gap.stored = type <{ i8, [7 x i8], {}, i8, [7 x i8] }>
; CHECK-DAG: %mixed.stored = type <{ i32, [2 x i64] }>
%record = type { i32, i64 }
%gap = type { i8, [0 x double], i8 }
%mixed = type { i24, i128 }

@records = addrspace(2) constant [2 x %record] [%record { i32 3, i64 4 }, %record { i32 5, i64 25769803776 }]
@gap = addrspace(2) constant %gap { i8 20, [0 x double] poison, i8 30 }
@mixed = addrspace(2) constant %mixed { i24 197121, i128 4294967296 }
@vector = addrspace(2) constant { i8, <5 x i16> } { i8 1, <5 x i16> <i16 0, i16 40, i16 0, i16 0, i16 50> }

define spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %i = load i32, ptr addrspace(1) %in
  %second = getelementptr %record, ptr addrspace(1) %in, i32 %i
  %r = load %record, ptr addrspace(1) %second
  %first.member = extractvalue %record %r, 0
  %second.member = extractvalue %record %r, 1
  %a = insertvalue %record poison, i32 %first.member, 0
  %b = insertvalue %record %a, i64 %second.member, 1
  store %record %b, ptr addrspace(1) %out
  %third = getelementptr %record, ptr addrspace(1) %in, i32 2, i32 0
  %twelve = load i32, ptr addrspace(1) %third
  %out3 = getelementptr i32, ptr addrspace(1) %out, i32 3
  store i32 %twelve, ptr addrspace(1) %out3

  %at12 = getelementptr i8, ptr addrspace(2) @records, i32 12
  %bytes = load <3 x i32>, ptr addrspace(2) %at12, align 4
  %words = shufflevector <3 x i32> %bytes, <3 x i32> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %out4 = getelementptr i32, ptr addrspace(1) %out, i32 4
  store <4 x i32> %words, ptr addrspace(1) %out4, align 4

  %m = load %mixed, ptr addrspace(2) @mixed
  %narrow = extractvalue %mixed %m, 0
  %wide = extractvalue %mixed %m, 1
  %low = zext i24 %narrow to i128
  %high = shl i128 %wide, 32
  %both = or i128 %low, %high
  %out8 = getelementptr i32, ptr addrspace(1) %out, i32 8
  store i128 %both, ptr addrspace(1) %out8

  %g = load %gap, ptr addrspace(2) @gap
  %g0 = extractvalue %gap %g, 0
  %at8 = getelementptr i8, ptr addrspace(2) @gap, i32 8
  %g2 = load i8, ptr addrspace(2) %at8
  %at18 = getelementptr i8, ptr addrspace(2) @vector, i32 18
  %v1 = load i8, ptr addrspace(2) %at18
  %at24 = getelementptr i8, ptr addrspace(2) @vector, i32 24
  %v4 = load i8, ptr addrspace(2) %at24
  %p0 = insertelement <4 x i8> poison, i8 %g0, i32 0
  %p1 = insertelement <4 x i8> %p0, i8 %g2, i32 1
  %p2 = insertelement <4 x i8> %p1, i8 %v1, i32 2
  %p3 = insertelement <4 x i8> %p2, i8 %v4, i32 3
  %found = zext <4 x i8> %p3 to <4 x i32>
  %out12 = getelementptr i32, ptr addrspace(1) %out, i32 12
  store <4 x i32> %found, ptr addrspace(1) %out12, align 4
  ret void
}
