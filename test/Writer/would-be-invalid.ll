; IR that verifies, but whose direct translation would not be valid.

; RUN: split-file %s %t
; DEFINE: %{refuse} = not llvm-spirv --spirv-ext=+all -o %t.spv

; RUN: %{refuse} %t/store.ll 2>&1 | FileCheck %t/store.ll
;--- store.ll
; CHECK: error: {{.*}} is not valid: SPIR-V cannot write to constant memory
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

; RUN: %{refuse} %t/exchange.ll 2>&1 | FileCheck %t/exchange.ll
;--- exchange.ll
; CHECK: error: {{.*}} is not valid: SPIR-V has no atomic access to constant memory
define void @f(ptr addrspace(2) %p) {
  atomicrmw xchg ptr addrspace(2) %p, i32 1 monotonic
  ret void
}

; RUN: %{refuse} %t/result.ll 2>&1 | FileCheck %t/result.ll
;--- result.ll
; CHECK: error: {{.*}} is not valid: SPIR-V cannot write to constant memory
declare void @_Z21__spirv_FixedExpINTEL(ptr addrspace(7) sret(i32), i32, i1, i32, i32, i32, i32)
define void @f(ptr addrspace(7) %out) {
  call void @_Z21__spirv_FixedExpINTEL(ptr addrspace(7) sret(i32) %out, i32 1, i1 false, i32 2, i32 2, i32 0, i32 0)
  ret void
}

; RUN: %{refuse} --preserve-ocl-kernel-arg-type-metadata-through-string %t/string.ll 2>&1 | FileCheck %t/string.ll
;--- string.ll
; CHECK: error: a SPIR-V string cannot hold a null character
define spir_kernel void @f(i32 %a) !kernel_arg_type !{!"in\00t"} {
  ret void
}

; RUN: %{refuse} %t/cluster.ll 2>&1 | FileCheck %t/cluster.ll
;--- cluster.ll
; CHECK: error: the builtin 'sub_group_clustered_rotate' cannot be called as
declare i32 @_Z26sub_group_clustered_rotateiij(i32, i32, i32)
define void @f(i32 %a) {
  call i32 @_Z26sub_group_clustered_rotateiij(i32 %a, i32 1, i32 6)
  ret void
}
!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}

; RUN: %{refuse} %t/model.ll 2>&1 | FileCheck %t/model.ll
;--- model.ll
; CHECK: error: the memory model GLSL450 is only for graphics modules
!spirv.MemoryModel = !{!0}
!0 = !{i32 2, i32 1}

; RUN: %{refuse} %t/ordinary.ll 2>&1 | FileCheck %t/ordinary.ll
;--- ordinary.ll
; CHECK: error: SPIR-V has no type for 'target("spirv.Int", 32, 1)'
define void @f(target("spirv.Int", 32, 1) %a) {
  ret void
}

; RUN: %{refuse} %t/texel.ll 2>&1 | FileCheck %t/texel.ll
;--- texel.ll
; CHECK: error: OpTypeImage is not valid: operand 1 must be
define void @f(target("spirv.Image", i1, 1, 0, 0, 0, 0, 0, 0) %a) {
  ret void
}

; RUN: %{refuse} %t/depth.ll 2>&1 | FileCheck %t/depth.ll
;--- depth.ll
; CHECK: error: {{.*}}mage
define void @f(target("spirv.Image", void, 1, 3, 0, 0, 0, 0, 0) %a) {
  ret void
}

; RUN: %{refuse} %t/unsized.ll 2>&1 | FileCheck %t/unsized.ll
;--- unsized.ll
; CHECK: error: {{.*}}target("other")
define spir_kernel void @f({[9 x target("other")], i68} %a) {
  ret void
}

; RUN: %{refuse} %t/rounding.ll 2>&1 | FileCheck %t/rounding.ll
;--- rounding.ll
; CHECK: error: the builtin '__spirv_ocl_vstore_half_r' cannot be called as
declare void @_Z25__spirv_ocl_vstore_half_rfmPDhi(float, i64, ptr, i32)
define void @f(ptr %p) {
  call void @_Z25__spirv_ocl_vstore_half_rfmPDhi(float 1.0, i64 0, ptr %p, i32 9)
  ret void
}

; RUN: %{refuse} %t/literal.ll 2>&1 | FileCheck %t/literal.ll
;--- literal.ll
; CHECK: error: the builtin '__get_kernel_work_group_size_impl' cannot be called as
declare i32 @__get_kernel_work_group_size_impl(ptr, ptr addrspace(2))
define spir_kernel void @block(ptr addrspace(4) %literal) {
  ret void
}
@literal = addrspace(2) constant { i32, i32 } { i32 8, i32 4 }
define void @f() {
  call i32 @__get_kernel_work_group_size_impl(ptr @block, ptr addrspace(2) @literal)
  ret void
}
