; Without the extension, such a definition is exported.

; RUN: llvm-spirv %s --spirv-ext=+SPV_KHR_linkonce_odr -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s -DLINKAGE=LinkOnceODR
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-dis - | FileCheck %s -DLINKAGE=Export

; CHECK: LinkageAttributes "count" [[LINKAGE]]
; CHECK: LinkageAttributes "f" [[LINKAGE]]
; IR: @count = linkonce_odr addrspace(1) global i32 1
; IR: define linkonce_odr spir_func void @f()

target triple = "spir64"

@count = linkonce_odr addrspace(1) global i32 1

define linkonce_odr spir_func void @f() {
  store i32 2, ptr addrspace(1) @count
  call spir_func void @f()
  ret void
}
