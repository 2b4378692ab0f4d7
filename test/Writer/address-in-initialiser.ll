; ptrtoaddr is ptrtoint to SPIR-V, in an initialiser too.

; REQUIRES: llvm-22+
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv | FileCheck %s

target triple = "spir64"

@cells = addrspace(1) global [2 x i32] zeroinitializer
@flat = internal global i32 0

; CHECK-DAG: @address = {{.*}} i64 ptrtoint (ptr addrspace(1) @cells to i64)
@address = addrspace(1) global i64 ptrtoaddr (ptr addrspace(1) @cells to i64)

; CHECK-DAG: @sum = {{.*}} i64 add (i64 ptrtoint (ptr addrspace(1) getelementptr {{.*}}@cells{{.*}} to i64), i64 1)
@sum = addrspace(1) global i64 add (i64 ptrtoaddr (ptr addrspace(1) getelementptr (i32, ptr addrspace(1) @cells, i64 1) to i64), i64 1)

; CHECK-DAG: @member = {{.*}} { i8 1, i64 ptrtoint (ptr addrspace(1) @cells to i64) }
@member = addrspace(1) global { i1, i64 } { i1 true, i64 ptrtoaddr (ptr addrspace(1) @cells to i64) }

; CHECK-DAG: @moved = {{.*}} i64 ptrtoint (ptr addrspace(4) addrspacecast (ptr addrspace(1) @flat
@moved = addrspace(1) global i64 ptrtoaddr (ptr @flat to i64)
