; Variables and their initialisers take storage types with the same bytes.

; RUN: %legalize-types %s | FileCheck %s
; RUN: %round-trip

target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
target triple = "spir64"

; CHECK: @narrow = addrspace(1) global [2 x i32] [i32 16777215, i32 2], align 4
@narrow = addrspace(1) global [2 x i24] [i24 -1, i24 2]

; CHECK: @wide = internal unnamed_addr addrspace(2) constant [2 x i64] [i64 -2, i64 1], align 32, !note !0
@wide = internal unnamed_addr addrspace(2) constant i65 -2, align 32, !note !0

; CHECK: @packed_lanes = addrspace(1) global i16 801, align 2
@packed_lanes = addrspace(1) global <3 x i4> <i4 1, i4 2, i4 3>

; CHECK: @pointers = addrspace(1) global [2 x ptr addrspace(1)] [ptr addrspace(1) @narrow, ptr addrspace(1) @packed_lanes], align 16
@pointers = addrspace(1) global <2 x ptr addrspace(1)> <ptr addrspace(1) @narrow, ptr addrspace(1) @packed_lanes>

; CHECK: @element = addrspace(1) global { ptr addrspace(1) } { ptr addrspace(1) getelementptr inbounds (i8, ptr addrspace(1) @narrow, i64 4) }
@element = addrspace(1) global { ptr addrspace(1) } { ptr addrspace(1) getelementptr inbounds ([2 x i24], ptr addrspace(1) @narrow, i64 0, i64 1) }

; CHECK: @address = addrspace(1) global [2 x i64] [i64 ptrtoint (ptr addrspace(1) @narrow to i64), i64 0]
@address = addrspace(1) global i128 ptrtoint (ptr addrspace(1) @narrow to i128)

; CHECK: @from_integer = addrspace(1) global ptr addrspace(1) inttoptr (i64 16777215 to ptr addrspace(1))
@from_integer = addrspace(1) global ptr addrspace(1) inttoptr (i24 -1 to ptr addrspace(1))

; CHECK: @flexible = addrspace(1) global { i32, {} } { i32 1, {} zeroinitializer }
@flexible = addrspace(1) global { i32, [0 x i32] } { i32 1, [0 x i32] zeroinitializer }

; CHECK: @sized_by_host = external addrspace(3) global [1 x float], align 4
@sized_by_host = external addrspace(3) global [0 x float]

; CHECK: @empty = addrspace(1) global [1 x i8] zeroinitializer
@empty = addrspace(1) global [0 x i8] zeroinitializer

!0 = !{}
