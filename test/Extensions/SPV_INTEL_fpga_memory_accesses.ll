; Two accesses through one pointer keep their own decorations.

; RUN: llvm-spirv %s --spirv-ext=+SPV_INTEL_fpga_memory_accesses -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o %t.bc
; RUN: llvm-dis %t.bc -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %t.bc --spirv-ext=+SPV_INTEL_fpga_memory_accesses -o %t.again.spv
; RUN: spirv-val %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV

; RUN: llvm-spirv %s -o %t.off.spv
; RUN: spirv-val %t.off.spv
; RUN: spirv-dis %t.off.spv | FileCheck %s --check-prefix=OFF --implicit-check-not=OpExtension

; SPV-DAG: OpDecorate %[[IN:[a-z0-9]+]] BurstCoalesce
; SPV-DAG: OpDecorate %[[IN]] CacheSize{{.*}} 512
; SPV-DAG: OpDecorate %[[OUT:[a-z0-9]+]] DontStaticallyCoalesce
; SPV-DAG: OpDecorate %[[OUT]] Prefetch{{.*}} 0
; SPV: %x = OpLoad %uint %[[IN]]
; SPV: OpStore %[[OUT]] %x

; IR-DAG: c"{params:3}{cache-size:512}\00"
; IR-DAG: c"{params:12}\00"

; OFF: OpDecorate %p UserSemantic "{params:3}{cache-size:512}"

target triple = "spir64"

@cached = private constant [27 x i8] c"{params:3}{cache-size:512}\00", section "llvm.metadata"
@direct = private constant [26 x i8] c"{params:12}{cache-size:0}\00", section "llvm.metadata"

define spir_kernel void @k(ptr addrspace(1) %p) {
  %in = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %p, ptr @cached, ptr null, i32 0, ptr null)
  %x = load i32, ptr addrspace(1) %in
  %out = call ptr addrspace(1) @llvm.ptr.annotation.p1.p0(ptr addrspace(1) %p, ptr @direct, ptr null, i32 0, ptr null)
  store i32 %x, ptr addrspace(1) %out
  ret void
}
