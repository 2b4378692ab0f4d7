; OpSpecConstantOp does not take the casts of SPV_INTEL_usm_storage_classes.

; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_usm_storage_classes %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; CHECK: OpSpecConstantOp %ulong ConvertPtrToU %device
; CHECK: OpSpecConstantOp %ulong ConvertPtrToU %plain
; IR: @from = {{.*}}global ptr addrspace(1) {{.*}}@device
; IR: @to = {{.*}}global ptr addrspace(6) {{.*}}@plain

target triple = "spir64"

@device = addrspace(5) global i32 0
@plain = addrspace(1) global i32 0
@from = addrspace(1) global ptr addrspace(1) addrspacecast (ptr addrspace(5) @device to ptr addrspace(1))
@to = addrspace(1) global ptr addrspace(6) addrspacecast (ptr addrspace(1) @plain to ptr addrspace(6))
