; Atomics on two or four halves. Only each lane is atomic, so IR's own become
; these only if the extension is named.

; RUN: split-file %s %t
; DEFINE: %{allow} = --spirv-ext=+SPV_NV_shader_atomic_fp16_vector
; RUN: llvm-spirv %{allow} %t/ir.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r -S --spirv-ext=-all %{allow} %t.spv -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv -r -S --spirv-target-env=CL2.0 %t.spv -o - | FileCheck %s --check-prefix=IR
; RUN: llvm-spirv -r --spirv-target-env=SPV-IR %t.spv -o %t.bc
; RUN: llvm-spirv %{allow} %t.bc -o %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv --spirv-ext=+all -S %t/ir.ll -o - | FileCheck %s --check-prefix=ALL \
; RUN:   --implicit-check-not=NV

; SPV: OpCapability AtomicFloat16VectorNV
; SPV-NOT: OpCapability Atomic
; SPV: OpAtomicFAddEXT %v2half
; SPV: OpAtomicFMinEXT %v4half
; SPV: OpAtomicFMaxEXT %v2half
; IR: atomicrmw fadd ptr addrspace(1) %p, <2 x half> %x {{.*}}align 4
; IR: atomicrmw fmin ptr addrspace(1) %p, <4 x half> %y {{.*}}align 8
; ALL-COUNT-3: OpAtomicCompareExchange

; RUN: llvm-spirv %{allow} %t/exchange.ll -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S %t.spv -o - | FileCheck %s --check-prefix=EXCHANGE
; RUN: not llvm-spirv %t/exchange.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=OFF
; EXCHANGE: atomicrmw xchg ptr addrspace(1) %p, i32
; OFF: OpAtomicExchange on a vector needs SPV_NV_shader_atomic_fp16_vector

; The error for a float names the one extension that it needs.
; RUN: not llvm-spirv %t/float.ll -o %t.spv 2>&1 | FileCheck %s --check-prefix=FLOAT
; FLOAT: allow it with --spirv-ext=+SPV_EXT_shader_atomic_float_add{{$}}

;--- ir.ll
target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p, <2 x half> %x, <4 x half> %y) {
  %a = atomicrmw fadd ptr addrspace(1) %p, <2 x half> %x monotonic
  %b = atomicrmw fmin ptr addrspace(1) %p, <4 x half> %y monotonic
  %c = atomicrmw fmax ptr addrspace(1) %p, <2 x half> %a seq_cst
  ret void
}

;--- exchange.ll
target triple = "spir64"

define spir_func <2 x half> @f(ptr addrspace(1) %p, <2 x half> %x) {
  %old = call spir_func <2 x half> @__spirv_AtomicExchange(ptr addrspace(1) %p, i32 1, i32 0, <2 x half> %x)
  ret <2 x half> %old
}

declare spir_func <2 x half> @__spirv_AtomicExchange(ptr addrspace(1), i32, i32, <2 x half>)

;--- float.ll
target triple = "spir64"

define spir_func float @f(ptr addrspace(1) %p, float %x) {
  %old = call spir_func float @__spirv_AtomicFAddEXT(ptr addrspace(1) %p, i32 1, i32 0, float %x)
  ret float %old
}

declare spir_func float @__spirv_AtomicFAddEXT(ptr addrspace(1), i32, i32, float)
