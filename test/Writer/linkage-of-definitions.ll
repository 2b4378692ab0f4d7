; Each kind of definition stays visible, and is merged where SPIR-V can say so.

; RUN: llvm-spirv %s --spirv-ext=+SPV_KHR_linkonce_odr -o %t.spv 2>&1 | count 0
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | opt -O2 -S | FileCheck %s

target triple = "spir64"

; SPV: LinkageAttributes "instance" LinkOnceODR
; CHECK: @instance = weak_odr {{.*}}i32 1
@instance = weak_odr addrspace(1) global i32 1
; SPV: LinkageAttributes "weak" Export
@weak = weak addrspace(1) global i32 2
; SPV: LinkageAttributes "once" Export
@once = linkonce addrspace(1) global i32 3
; SPV: LinkageAttributes "tentative" Export
@tentative = common addrspace(1) global i32 0
; With no initialiser these would be read as tentative definitions.
; CHECK: @tag = local_unnamed_addr addrspace(1) constant i8 0
@tag = addrspace(1) constant i8 undef
; CHECK: @strong = local_unnamed_addr addrspace(1) global i8 0
@strong = addrspace(1) global i8 undef
; LLVM gives a large variable more than its type's alignment, and counts on it.
; SPV: OpDecorate %large Alignment 16
; CHECK: @large = {{.*}}, align 16
@large = addrspace(1) global [32 x i8] zeroinitializer
