; OpenCL C's name tells the number of bytes. Without the extension the function
; stays an import.

; RUN: llvm-spirv --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT

; SPV: OpSubgroupBlockPrefetchINTEL %{{.+}} %uint_4{{$}}
; SPV: OpSubgroupBlockPrefetchINTEL %{{.+}} %uint_32{{$}}
; IR: __spirv_SubgroupBlockPrefetchINTELPU3AS1Kjj(ptr addrspace(1) %p, i32 4)
; IR: __spirv_SubgroupBlockPrefetchINTELPU3AS1Ktj(ptr addrspace(1) %p, i32 32)
; WITHOUT: "_Z33intel_sub_group_block_prefetch_uiPU3AS1Kj" Import

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p) {
  call spir_func void @_Z33intel_sub_group_block_prefetch_uiPU3AS1Kj(ptr addrspace(1) %p)
  call spir_func void @_Z35intel_sub_group_block_prefetch_us16PU3AS1Kt(ptr addrspace(1) %p)
  ret void
}

declare spir_func void @_Z33intel_sub_group_block_prefetch_uiPU3AS1Kj(ptr addrspace(1))
declare spir_func void @_Z35intel_sub_group_block_prefetch_us16PU3AS1Kt(ptr addrspace(1))

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
