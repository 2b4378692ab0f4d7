; Sanitizer tables hold the addresses of other globals as integers. These need
; no bitcast, in either pointer width.

; RUN: sed 's/SIZE_T/i64/g; s/TRIPLE/spir64/' %s | llvm-spirv -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DT=ulong --implicit-check-not=Bitcast
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR -DT=i64

; RUN: sed 's/SIZE_T/i32/g; s/TRIPLE/spir/' %s | llvm-spirv -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV -DT=uint --implicit-check-not=Bitcast
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR -DT=i32

; SPV: %[[ADDRESS:.+]] = OpSpecConstantOp %[[T]] ConvertPtrToU %data
; SPV: %alone = OpVariable %{{[^ ]+}} CrossWorkgroup %[[ADDRESS]]
; SPV: %[[ROW:.+]] = OpSpecConstantComposite %Row %[[ADDRESS]] %[[T]]_16
; SPV: %row = OpVariable %{{[^ ]+}} CrossWorkgroup %[[ROW]]
; SPV: %[[POINTER:.+]] = OpSpecConstantOp %{{[^ ]+}} ConvertUToPtr %[[ADDRESS]]
; SPV: %back = OpVariable %{{[^ ]+}} CrossWorkgroup %[[POINTER]]
; IR: @alone = addrspace(1) global [[T]] ptrtoint (ptr addrspace(1) @data to [[T]])
; IR: @row = addrspace(1) global %Row { [[T]] ptrtoint (ptr addrspace(1) @data to [[T]]), [[T]] 16 }
; IR: @back = addrspace(1) global ptr addrspace(4) inttoptr ([[T]] ptrtoint (ptr addrspace(1) @data to [[T]]) to ptr addrspace(4))

target triple = "TRIPLE"

%Row = type { SIZE_T, SIZE_T }

@data = addrspace(1) global [4 x float] zeroinitializer
@alone = addrspace(1) global SIZE_T ptrtoint (ptr addrspace(1) @data to SIZE_T)
@row = addrspace(1) global %Row { SIZE_T ptrtoint (ptr addrspace(1) @data to SIZE_T), SIZE_T 16 }
@back = addrspace(1) global ptr addrspace(4) inttoptr (SIZE_T ptrtoint (ptr addrspace(1) @data to SIZE_T) to ptr addrspace(4))
