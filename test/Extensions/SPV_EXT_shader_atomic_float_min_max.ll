; An atomic minimum or maximum is one instruction, or else a loop.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_shader_atomic_float_min_max
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_EXT_shader_atomic_float_min_max

; SPV-DAG: OpCapability AtomicFloat32MinMaxEXT
; SPV-DAG: OpCapability AtomicFloat16MinMaxEXT
; SPV: OpAtomicFMinEXT %float
; SPV: OpAtomicFMaxEXT %half

; IR: atomic_fetch_min_explicitPU3AS4VU7_Atomicff
; IR: atomic_fetch_max_explicitPU3AS4VU7_AtomicDhDh

; WITHOUT: OpAtomicCompareExchange

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, float %a, half %b) {
  %1 = atomicrmw fmin ptr addrspace(1) %p, float %a monotonic
  %2 = atomicrmw fmax ptr addrspace(1) %p, half %b monotonic
  ret void
}
