; A prefetch, with a memory operand as a literal.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_subgroup_buffer_prefetch
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: not llvm-spirv %s -o %t.spv 2>&1 \
; RUN:   | FileCheck %s --check-prefix=WITHOUT

; SPV: OpSubgroupBlockPrefetchINTEL %p %uint_16 Nontemporal

; FRIENDLY: void @_Z34__spirv_SubgroupBlockPrefetchINTELPU3AS1Khjj(ptr addrspace(1) %p, i32 16, i32 4)

; WITHOUT: with --spirv-ext={{.*}}+SPV_INTEL_subgroup_buffer_prefetch

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p) {
  call spir_func void @_Z34__spirv_SubgroupBlockPrefetchINTELPU3AS1Khjj(ptr addrspace(1) %p, i32 16, i32 4)
  ret void
}

declare spir_func void @_Z34__spirv_SubgroupBlockPrefetchINTELPU3AS1Khjj(ptr addrspace(1), i32, i32)
