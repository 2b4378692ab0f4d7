; An expression in an initialiser is an OpSpecConstantOp.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: %[[ADDRESS:.+]] = OpSpecConstantOp %ulong ConvertPtrToU %data
; SPV: %[[SUM:.+]] = OpSpecConstantOp %ulong IAdd %[[ADDRESS]] %ulong_4
; SPV: OpSpecConstantOp %uint UConvert %[[SUM]]
; SPV: OpSpecConstantOp %_ptr_Generic_uint PtrCastToGeneric %data
; IR: @low = addrspace(1) global i32 trunc (i64 add (i64 ptrtoint (ptr addrspace(1) @data to i64), i64 4) to i32)
; IR: @generic = addrspace(1) global ptr addrspace(4) addrspacecast (ptr addrspace(1) @data to ptr addrspace(4))

target triple = "spir64"

@data = addrspace(1) global i32 0
@low = addrspace(1) global i32 trunc (i64 add (i64 ptrtoint (ptr addrspace(1) @data to i64), i64 4) to i32)
@generic = addrspace(1) global ptr addrspace(4) addrspacecast (ptr addrspace(1) @data to ptr addrspace(4))
