; IR that verifies, but whose direct translation would not be valid.

; RUN: split-file %s %t
; DEFINE: %{refuse} = not llvm-spirv --spirv-ext=+all -o %t.spv

; RUN: %{refuse} %t/store.ll 2>&1 | FileCheck %t/store.ll
;--- store.ll
; CHECK: error: SPIR-V cannot write to constant memory
define void @f(ptr addrspace(7) %input) {
  store i8 0, ptr addrspace(7) %input
  ret void
}

; RUN: %{refuse} %t/initialiser.ll 2>&1 | FileCheck %t/initialiser.ll
;--- initialiser.ll
; CHECK: error: an input variable cannot have an initialiser
@input = addrspace(7) global i8 1

; RUN: %{refuse} %t/reserved.ll 2>&1 | FileCheck %t/reserved.ll
;--- reserved.ll
; CHECK: error: the symbol 'llvm.mine' is reserved by LLVM
@llvm.mine = addrspace(1) global i8 1
@user = addrspace(1) global ptr addrspace(1) @llvm.mine

; RUN: %{refuse} %t/cast.ll 2>&1 | FileCheck %t/cast.ll
;--- cast.ll
; CHECK: error: the builtin '__to_global' cannot be called as
declare ptr @__to_global(ptr addrspace(4))
define void @f(ptr addrspace(4) %p) {
  call ptr @__to_global(ptr addrspace(4) %p)
  ret void
}

; RUN: not llvm-spirv %t/address.ll -o %t.spv 2>&1 | FileCheck %t/address.ll
;--- address.ll
; CHECK: error: a constant of type 'i132' holds an address
target datalayout = "e"
@g = addrspace(1) global i8 0
@address = addrspace(1) global i132 ptrtoint (ptr addrspace(1) @g to i132)
