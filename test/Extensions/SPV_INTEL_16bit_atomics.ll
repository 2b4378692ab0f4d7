; Atomics on i16 and bfloat are instructions, or else loops on the word around
; them.
; SPIRV-Tools does not know this extension, so the reader checks the module.

; DEFINE: %{allow} = --spirv-ext=+SPV_INTEL_16bit_atomics,+SPV_KHR_bfloat16,+SPV_EXT_shader_atomic_float_add
; RUN: llvm-spirv %{allow} %s -o %t.spv
; RUN: not llvm-spirv -r --spirv-ext=-SPV_INTEL_16bit_atomics %t.spv -o %t.bc 2>&1 \
; RUN:   | FileCheck %s --check-prefix=DECLARED
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-dis < %t.bc | FileCheck %s --check-prefix=FRIENDLY
; RUN: llvm-spirv %{allow} %t.bc -o %t.again.spv
; RUN: llvm-spirv --spirv-ext=+SPV_KHR_bfloat16,+SPV_EXT_shader_atomic_float_add %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=WITHOUT \
; RUN:   --implicit-check-not=SPV_INTEL_16bit_atomics

; DECLARED: the module uses SPV_INTEL_16bit_atomics

; FRIENDLY: @_Z18__spirv_AtomicIAddPU3AS1siis
; FRIENDLY: @_Z18__spirv_AtomicLoadPU3AS1sii
; FRIENDLY: @_Z21__spirv_AtomicFAddEXTPU3AS1DF16biiDF16b

; WITHOUT: OpAtomicCompareExchange %uint

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, i16 %a, bfloat %b) {
  %1 = atomicrmw add ptr addrspace(1) %p, i16 %a monotonic
  %2 = load atomic i16, ptr addrspace(1) %p monotonic, align 2
  %3 = atomicrmw fadd ptr addrspace(1) %p, bfloat %b monotonic
  ret void
}
