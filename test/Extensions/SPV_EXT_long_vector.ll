; A vector keeps a length that the core lacks, or else is split.

; DEFINE: %{allow} = --spirv-ext=+SPV_EXT_long_vector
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
; RUN:   --implicit-check-not=SPV_EXT_long_vector

; SPV: OpCapability LongVectorEXT
; SPV: OpFAdd %v5float

; IR: fadd <5 x float>

; WITHOUT-NOT: OpTypeVector %float 5
; WITHOUT: OpFAdd

target triple = "spir64"

define spir_func void @f(ptr addrspace(1) %p) {
  %a = load <5 x float>, ptr addrspace(1) %p
  %b = fadd <5 x float> %a, %a
  store <5 x float> %b, ptr addrspace(1) %p
  ret void
}
