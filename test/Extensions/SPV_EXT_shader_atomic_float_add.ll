; An atomic addition is one instruction, or else a loop.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_shader_atomic_float_add
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r --spirv-target-env=CL1.2 %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=LEGACY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: sed 's/addrspace(1)/addrspace(4)/' %s | llvm-spirv %{allow} \
; RUN:   | llvm-spirv -r --spirv-target-env=CL1.2 | llvm-dis | FileCheck %s --check-prefix=GENERIC
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_EXT_shader_atomic_float_add

; SPV-DAG: OpCapability AtomicFloat32AddEXT
; SPV-DAG: OpCapability AtomicFloat64AddEXT
; SPV: OpAtomicFAddEXT %float
; SPV: OpFNegate %double %b
; SPV: OpAtomicFAddEXT %double

; IR: atomic_fetch_add_explicitPU3AS4VU7_Atomicff
; IR: atomic_fetch_add_explicitPU3AS4VU7_Atomicdd

; LEGACY: @_Z10atomic_addPU3AS1Vff
; LEGACY: @_Z10atomic_addPU3AS1Vdd

; GENERIC: atomicrmw fadd ptr addrspace(4) %p, float %a syncscope("device") monotonic

; FRIENDLY: @_Z21__spirv_AtomicFAddEXTPU3AS1fiif

; WITHOUT: OpAtomicCompareExchange

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, float %a, double %b) {
  %1 = atomicrmw fadd ptr addrspace(1) %p, float %a syncscope("device") monotonic
  %2 = atomicrmw fsub ptr addrspace(1) %p, double %b syncscope("device") monotonic
  ret void
}
