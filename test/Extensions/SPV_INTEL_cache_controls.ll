; Controls on one access must not reach the other users of its pointer.

; spirv-val refuses a decoration for each level, so one level is validated.
; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_cache_controls -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_cache_controls -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | not grep OpExtension
; RUN: sed 's/, !{i32 6442, i32 1, i32 2, i32 0}//' %s | llvm-spirv --spirv-ext=+all -o %t.one.spv
; RUN: spirv-val %t.one.spv

; RUN: sed 's/i32 2, i32 1}}/i32 2, i32 0}}/' %s | not llvm-spirv --spirv-ext=+all -o %t.bad.spv 2>&1 | FileCheck %s --check-prefix=BAD
; BAD: does not name a pointer operand

; SPV-DAG: OpDecorate %[[FROM:[0-9]+]] CacheControlLoadINTEL 0 UncachedINTEL
; SPV-DAG: OpDecorate %[[FROM]] CacheControlLoadINTEL 1 StreamingINTEL
; SPV-DAG: OpDecorate %[[TO:[0-9]+]] CacheControlStoreINTEL 0 WriteBackINTEL
; SPV: %[[FROM]] = OpPtrAccessChain %{{.+}} %p %uint_0
; SPV: %x = OpLoad %float %[[FROM]]
; SPV: %y = OpLoad %float %p
; SPV: %[[TO]] = OpPtrAccessChain %{{.+}} %p %uint_0
; SPV: OpStore %[[TO]] %sum

; IR: %[[FROM:.+]] = getelementptr float, ptr addrspace(1) %p, i32 0, !spirv.Decorations
; IR: %x = load float, ptr addrspace(1) %[[FROM]]
; IR-DAG: !{i32 6442, i32 0, i32 0}
; IR-DAG: !{i32 6442, i32 1, i32 2}
; IR-DAG: !{i32 6443, i32 0, i32 2}

target triple = "spir64"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %x = load float, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !0
  %y = load float, ptr addrspace(1) %p
  %sum = fadd float %x, %y
  store float %sum, ptr addrspace(1) %p, !spirv.DecorationCacheControlINTEL !1
  ret void
}

!0 = !{!{i32 6442, i32 0, i32 0, i32 0}, !{i32 6442, i32 1, i32 2, i32 0}}
!1 = !{!{i32 6443, i32 0, i32 2, i32 1}}
