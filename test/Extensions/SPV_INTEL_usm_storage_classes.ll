; Address spaces 5 and 6 are parts of global memory, and without the extension
; simply that.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_usm_storage_classes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=OFF --implicit-check-not=addrspacecast

; SPV: OpExtension "SPV_INTEL_usm_storage_classes"
; SPV-DAG: OpTypePointer DeviceOnly
; SPV-DAG: OpTypePointer HostOnly
; SPV: %global = OpPtrCastToCrossWorkgroup
; SPV: %host = OpCrossWorkgroupCastToPtr
; IR: %global = addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
; IR: %host = addrspacecast ptr addrspace(1) %global to ptr addrspace(6)
; OFF: ret ptr addrspace(1) %device

target triple = "spir64"

define spir_func ptr addrspace(6) @f(ptr addrspace(5) %device) {
  %global = addrspacecast ptr addrspace(5) %device to ptr addrspace(1)
  %host = addrspacecast ptr addrspace(1) %global to ptr addrspace(6)
  ret ptr addrspace(6) %host
}
