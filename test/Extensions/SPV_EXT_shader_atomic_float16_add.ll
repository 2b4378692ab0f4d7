; This extension builds on SPV_EXT_shader_atomic_float_add, so it allows that
; too.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_shader_atomic_float16_add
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
; RUN:   --implicit-check-not=SPV_EXT_shader_atomic_float16_add

; SPV: OpCapability AtomicFloat16AddEXT
; SPV-DAG: OpExtension "SPV_EXT_shader_atomic_float16_add"
; SPV-DAG: OpExtension "SPV_EXT_shader_atomic_float_add"
; SPV: OpAtomicFAddEXT %half

; IR: atomic_fetch_add_explicitPU3AS4VU7_AtomicDhDh

; WITHOUT: OpAtomicCompareExchange

target triple = "spir64"

define spir_func half @f(ptr addrspace(1) %p, half %a) {
  %r = atomicrmw fadd ptr addrspace(1) %p, half %a monotonic
  ret half %r
}
