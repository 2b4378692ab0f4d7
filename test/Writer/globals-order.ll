; A variable goes out before the initialisers that name it, and from SPIR-V 1.4
; an entry point lists the variables that it reaches that way.

; RUN: llvm-spirv %s -o %t.spv
; RUN: spirv-val %t.spv
; RUN: spirv-dis %t.spv | FileCheck %s --check-prefix=SPV
; RUN: llvm-spirv -r %t.spv -o - | llvm-dis | FileCheck %s --check-prefix=IR

; SPV: Version: 1.4
; SPV: OpEntryPoint Kernel %k "k" %last %middle %first{{$}}
; SPV: %last = OpVariable
; SPV: %middle = OpVariable
; SPV: %first = OpVariable
; IR-DAG: @first = addrspace(1) global ptr addrspace(1) @middle
; IR-DAG: @middle = addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) getelementptr {{.*}}@last, {{(i64 0, i64 2|i64 8)}})]

target triple = "spir64"

@first = addrspace(1) global ptr addrspace(1) @middle
@middle = addrspace(1) global [1 x ptr addrspace(1)] [ptr addrspace(1) getelementptr ([4 x i32], ptr addrspace(1) @last, i64 0, i64 2)]
@last = addrspace(1) global [4 x i32] zeroinitializer
@unused = addrspace(1) global i32 0

define internal spir_func i1 @is_first(ptr addrspace(1) %p) {
  %same = icmp eq ptr addrspace(1) %p, @first
  ret i1 %same
}

define spir_kernel void @k(ptr addrspace(1) %q) {
  call spir_func i1 @is_first(ptr addrspace(1) %q)
  ret void
}
