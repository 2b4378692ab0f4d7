; OpenCL.std takes pointers only into the address spaces of OpenCL C, and
; prefetches only global memory.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_usm_storage_classes -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV --implicit-check-not=" prefetch "
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o - | spirv-val -
; RUN: sed 's/addrspace(5)/addrspace(7)/' %s | not llvm-spirv -o %t.spv 2>&1 | FileCheck %s --check-prefix=INPUT

; SPV: %[[GLOBAL:.+]] = OpPtrCastToCrossWorkgroup
; SPV: vloadn %{{.+}} %[[GLOBAL]] 2
; IR: addrspacecast ptr addrspace(5) %{{.+}} to ptr addrspace(1)
; IR: @_Z6vload2mPU3AS1Kf(
; INPUT: error: the builtin '__spirv_ocl_vloadn_Rfloat2' cannot be called as

declare spir_func <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2mPU3AS5Kfi(i64, ptr addrspace(5), i32)
declare spir_func void @_Z20__spirv_ocl_prefetchPU3AS3Kfm(ptr addrspace(3), i64)

define spir_func <2 x float> @f(ptr addrspace(5) %device, ptr addrspace(3) %local) {
  call spir_func void @_Z20__spirv_ocl_prefetchPU3AS3Kfm(ptr addrspace(3) %local, i64 1)
  %v = call spir_func <2 x float> @_Z26__spirv_ocl_vloadn_Rfloat2mPU3AS5Kfi(i64 1, ptr addrspace(5) %device, i32 2)
  ret <2 x float> %v
}
