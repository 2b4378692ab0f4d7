; Clang writes a null local pointer as a cast, which NVPTX cannot initialise with.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: llvm-spirv -r -S --spirv-target-triple=nvptx64-nvidia-cuda %t.spv -o - | FileCheck %s

; CHECK: @nowhere = addrspace(1) global ptr addrspace(3) null

target triple = "spir64"

@nowhere = addrspace(1) global ptr addrspace(3) addrspacecast (ptr addrspace(4) null to ptr addrspace(3))
